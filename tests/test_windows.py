"""What can be known of Windows without it."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent
ONLY_ON_UNIX = {"curses", "fcntl", "grp", "pty", "pwd", "readline", "resource", "termios", "tty", "uvloop"}


def test_no_module_or_test_always_imports_what_windows_lacks():
    found = []
    for path in [*(ROOT / "src").rglob("*.py"), *(ROOT / "tests").rglob("*.py")]:
        names = re.findall(r"^(?:import|from) (\w+)", path.read_text(encoding="utf-8"), re.M)
        found += [(path.name, name) for name in ONLY_ON_UNIX.intersection(names)]
    assert found == []


def test_the_batch_file_is_checked_out_with_crlf_and_has_every_label_that_it_jumps_to():
    told = subprocess.check_output(["git", "check-attr", "eol", "play.bat"], cwd=ROOT, text=True)
    assert told.split()[-1] == "crlf"
    text = (ROOT / "play.bat").read_text(encoding="ascii")
    assert set(re.findall(r"(?:goto |call :)(\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.M))
