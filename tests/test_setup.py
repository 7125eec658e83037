"""./play and ./check, run in a copy of the project with stand-ins for Python, installers and tools."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

pytestmark = pytest.mark.unix

PROJECT = Path(__file__).parent.parent
UTILITIES = ("cat", "cp", "dirname", "ln", "mkdir", "readlink", "rm", "tail", "tee")

# It runs the real installer, which takes it for the Python that made it and finds packages in .venv/site.
PYTHON = """#!/bin/sh
case "$*" in
    *install.py*) shift; [ "$1" != -S ] || shift; exec '{real}' -I -S -c '{as_stand_in}' "$0" "$@" ;;
    *"import pip"*) ;;
    *version_info*) echo {version} ;;
    *ensurepip*) exit {venv_status} ;;
    "-m venv --clear "*)
        echo "venv {version}" >>"$CALLS"
        cp "$0" "$CALLS.python"; rm -rf "$4"; mkdir -p "$4/bin"; cp "$CALLS.python" "$4/bin/python" ;;
    *"pip install"*)
        for last in "$@"; do :; done
        echo "install $last" >>"$CALLS"
        echo "Collecting numpy>=2.0"
        cat >/dev/null
        if [ -n "$PIP_ERROR" ]; then echo "$PIP_ERROR" >&2; exit 1; fi
        if [ -n "$CTRL_C" ]; then kill -INT "$PPID"; exit 1; fi
        for package in fournests numpy; do
            info=".venv/site/$package-1.dist-info"
            mkdir -p "$info"
            printf 'Name: %s\\nRequires-Dist: numpy>=2\\n' $package >"$info/METADATA"
        done
        for tool in fournests ruff mypy lint-imports pytest; do cp "$TOOL" "${{0%/*}}/$tool"; done ;;
esac
"""
AS_STAND_IN = """import _signal, sys
_signal.signal(_signal.SIGINT, _signal.default_int_handler)
_, sys._base_executable, *sys.argv = sys.argv
sys.path.append(sys._base_executable.removesuffix("bin/python") + "site")
__file__ = sys.argv[0]
exec(open(__file__).read())"""
TOOL = """#!/bin/sh
printf '%s' "${0##*/}"
for argument in "$@"; do printf ' [%s]' "$argument"; done
echo
[ -z "$SHOW_CONTEXT" ] || { pwd; cat; }
[ "${0##*/}" != "$FAILING_TOOL" ] || exit 3
"""
NPM = """#!/bin/sh
echo "npm $1" >>"$CALLS"
if [ -n "$NPM_ERROR" ]; then echo "$NPM_ERROR" >&2; exit 1; fi
mkdir -p node_modules/.bin
for tool in biome tsc; do cp "$TOOL" "node_modules/.bin/$tool"; done
"""
APT_GET = """#!/bin/sh
echo "apt-get $*" >>"$CALLS"
echo "apt-get is running"
if [ -n "$APT_ERROR" ]; then echo "$APT_ERROR" >&2; exit 100; fi
[ "$1" = update ] || cp "${0%/*}"/../uninstalled/* "${0%/*}"
"""
SUDO = """#!/bin/sh
[ -z "$SUDO_WANTS_PASSWORD" ] || exit 1
[ "$1" = -n ] || { shift; printf 'sudo ' >>"$CALLS"; "$@"; }
"""
MICROMAMBA = """#!/bin/sh
echo "micromamba $1" >>"$CALLS"
if [ -n "$MICROMAMBA_ERROR" ]; then echo "$MICROMAMBA_ERROR" >&2; exit 1; fi
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
cp "$TOOL" "$2/bin/actionlint"
"""
OTHER_BROWSERS = ("firefox-esr", "WebKitWebDriver", "Xvfb")
APT_INSTALL = "apt-get install -qq -y --no-install-recommends"


def write_script(path: Path, text: str) -> Path:
    path.write_text(text)
    path.chmod(0o755)
    return path


@dataclass
class Machine:
    """A home folder with a copy of the scripts, and a PATH that holds only what a test puts there."""

    home: Path
    project: Path

    def add_python(self, name="python3", version="3.12", has_venv=True):
        script = PYTHON.format(
            version=version, venv_status=int(not has_venv), real=sys.executable, as_stand_in=AS_STAND_IN
        )
        return write_script(self.home / "bin" / name, script)

    def add_program(self, name, script="#!/bin/sh\n"):
        write_script(self.home / "bin" / name, script)

    def uninstall(self, *names):
        """Take programs off the PATH, until the stand-in for apt-get brings them back."""
        (self.home / "uninstalled").mkdir()
        for name in names:
            (self.home / "bin" / name).rename(self.home / "uninstalled" / name)

    def run(self, script, *arguments, typed="", **variables):
        home = self.home
        variables |= {"PATH": home / "bin", "CALLS": home / "calls", "TOOL": home / "tool"}
        command = [self.project / script, *arguments]
        return subprocess.run(
            command, cwd=home, env=variables, input=typed, capture_output=True, text=True, timeout=30
        )

    def calls(self):
        """The environments made and the installs run so far."""
        return (self.home / "calls").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    project = tmp_path / "my games"
    for name in ("scripts", ".github"):
        shutil.copytree(PROJECT / name, project / name)
    for name in ("play", "check", "pyproject.toml", "package-lock.json"):
        shutil.copy(PROJECT / name, project)
    (tmp_path / "bin").mkdir()
    for name in UTILITIES:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    (tmp_path / "calls").touch()
    write_script(tmp_path / "tool", TOOL)
    return Machine(tmp_path, project)


@pytest.fixture
def equipped(machine):
    machine.add_python()
    machine.add_program("node")
    machine.add_program("npm", NPM)
    for name in ("chromium", "initdb", *OTHER_BROWSERS):
        machine.add_program(name)
    machine.add_program("actionlint", TOOL)
    machine.add_program("apt-get", APT_GET)
    machine.add_program("id", '#!/bin/sh\necho "${USER_ID:-1000}"\n')
    return machine


def test_with_no_python_it_says_how_to_get_one(machine):
    result = machine.run("play")
    assert result.returncode == 1
    assert "no Python was found" in result.stderr
    assert "apt install python3" in result.stderr


@pytest.mark.parametrize("version", ["2.7", "3.9", "3.10"])
def test_an_old_python_is_named_with_the_version_needed(machine, version):
    machine.add_python(version=version)
    result = machine.run("play")
    assert result.returncode == 1
    assert f"needs Python 3.11 or newer, but python3 is Python {version}" in result.stderr


def test_a_missing_venv_module_names_the_package_to_install(machine):
    machine.add_python(version="3.11", has_venv=False)
    result = machine.run("play")
    assert result.returncode == 1
    assert "sudo apt install python3.11-venv" in result.stderr


def test_old_broken_and_incomplete_pythons_are_passed_over(machine):
    machine.add_python("python3", "3.9")
    write_script(machine.home / "bin/python3.13", "#!/bin/sh\necho 'pyenv: not found' >&2\nexit 127\n")
    machine.add_python("python3.12", "3.12", has_venv=False)
    machine.add_python("python3.11", "3.11")
    assert "pyenv" not in machine.run("play").stderr
    assert machine.calls() == ["venv 3.11", "install ."]


def test_the_python_that_is_named_is_the_one_used(equipped):
    equipped.run("play", PYTHON=equipped.add_python("my python", "3.13"))
    assert equipped.calls()[0] == "venv 3.13"


def test_a_named_python_that_does_not_run_is_not_quietly_replaced(equipped):
    assert "PYTHON=snake does not run" in equipped.run("play", PYTHON="snake").stderr
    assert equipped.calls() == []


def test_progress_goes_to_stderr_and_the_arguments_to_the_game(equipped):
    result = equipped.run("play", "replay", "my game.txt")
    assert result.stdout == "fournests [replay] [my game.txt]\n"
    assert "fetching numpy\n" in result.stderr


def test_the_game_gets_the_callers_folder_and_input_and_sets_the_exit_status(equipped):
    result = equipped.run("play", typed="quit\n", SHOW_CONTEXT="1", FAILING_TOOL="fournests")
    assert result.stdout.splitlines()[1:] == [str(equipped.home), "quit"]
    assert result.returncode == 3


def test_it_works_through_a_chain_of_symbolic_links(equipped):
    (equipped.home / "bin/relative").symlink_to("../my games/play")
    (equipped.home / "absolute").symlink_to(equipped.home / "bin/relative")
    assert equipped.run(equipped.home / "absolute").stdout == "fournests\n"


def test_a_second_start_is_silent_and_installs_nothing(equipped):
    equipped.run("play")
    assert equipped.run("play").stderr == ""
    assert equipped.calls() == ["venv 3.12", "install ."]


def test_a_changed_pyproject_is_installed_into_the_same_environment(equipped):
    equipped.run("play")
    (equipped.project / "pyproject.toml").write_text("changed")
    equipped.run("play")
    assert equipped.calls() == ["venv 3.12", "install .", "install ."]


def test_a_moved_environment_is_made_again(equipped):
    equipped.run("play")
    equipped.project = equipped.project.rename(equipped.home / "elsewhere")
    assert equipped.run("play").returncode == 0
    assert equipped.calls() == ["venv 3.12", "install ."] * 2


def test_an_environment_that_has_lost_its_python_is_made_again(equipped):
    equipped.run("play")
    (equipped.project / ".venv/bin/python").unlink()
    assert equipped.run("play").returncode == 0
    assert equipped.calls() == ["venv 3.12", "install ."] * 2


def test_a_failed_install_shows_its_cause_and_is_tried_again_next_time(equipped):
    result = equipped.run("play", PIP_ERROR="No space left on device")
    assert (result.returncode, result.stdout) == (1, "")
    assert "No space left on device" in result.stderr
    assert equipped.run("play").stdout == "fournests\n"


def test_an_environment_that_has_lost_a_package_gets_it_again(equipped):
    equipped.run("play")
    shutil.rmtree(equipped.project / ".venv/site/numpy-1.dist-info")
    equipped.run("play")
    assert equipped.calls() == ["venv 3.12", "install .", "install ."]


@pytest.mark.parametrize(
    ("error", "told"),
    [
        ("ERROR: No matching distribution found for numba<0.63", "has no build of numba for Python 3."),
        ("no matching distributions available for your environment:\n    numba", "has no build of numba"),
        ("ERROR: Failed building wheel for httptools", "has no build of httptools"),
        ("Retrying after connection broken\nNo matching distribution found for numba", "Check the network"),
        ("No space left on device", "Put the cause right"),
    ],
)
def test_the_network_is_blamed_only_when_it_failed(equipped, error, told):
    said = equipped.run("play", PIP_ERROR=error).stderr
    assert told in said
    assert ("network" in said.partition("The whole log")[2].split("\n", 1)[1]) == ("network" in told)


def test_an_intel_mac_goes_on_once_it_has_a_python_that_numba_is_built_for(machine):
    machine.add_program("uname", "#!/bin/sh\necho Darwin x86_64\n")
    machine.add_python("python3", "3.14")
    assert "Python 3.13" in machine.run("play", PIP_ERROR="No matching distribution found for numba").stderr
    machine.add_python("python3.13", "3.13")
    assert machine.run("play").stdout == "fournests\n"
    assert machine.calls() == ["venv 3.14", "install .", "venv 3.13", "install ."]


def test_ctrl_c_during_the_install_prints_no_traceback_and_the_next_start_goes_on(equipped):
    result = equipped.run("play", CTRL_C="1")
    assert (result.returncode, result.stdout) == (130, "")
    assert "Traceback" not in result.stderr
    assert equipped.run("play").stdout == "fournests\n"


def test_check_adds_the_tools_once_and_play_then_needs_nothing(equipped):
    for script in ("play", "check", "play", "check"):
        assert equipped.run(script).returncode == 0
    assert equipped.calls() == ["venv 3.12", "install .", "install .[dev]", "npm ci"]


@pytest.mark.parametrize(
    ("options", "chosen"), [([], "not sweep"), (["--quick"], "not slow and not sweep"), (["--all"], "")]
)
def test_the_three_checks_differ_only_in_their_tests_and_the_workflows_lint(equipped, options, chosen):
    assert equipped.run("check", *options).stdout.splitlines() == [
        "ruff [check]",
        "ruff [format] [--check]",
        "lint-imports",
        "biome [check] [--error-on-warnings]",
        "tsc",
        "tsc [--project] [src/fournests/offline]",
        *(["actionlint [.github/workflows/pages.yml]"] if "--all" in options else []),
        f"pytest [-n] [{2 if '--quick' in options else 3}] [--dist] [worksteal] [-m] [{chosen}]",
        "mypy",
    ]


@pytest.mark.parametrize(("tool", "step"), [("mypy", "types"), ("tsc", "page types, service worker types")])
def test_a_failed_step_fails_the_check_after_the_others_have_run(equipped, tool, step):
    result = equipped.run("check", FAILING_TOOL=tool)
    assert result.returncode == 1
    assert "pytest" in result.stdout
    assert result.stderr.endswith(f"Failed: {step}.\n")


def test_the_pages_checkers_are_installed_again_when_the_lock_changes(equipped):
    equipped.run("check")
    (equipped.project / "package-lock.json").write_text("changed")
    equipped.run("check")
    assert equipped.calls().count("npm ci") == 2


def test_a_failed_npm_install_shows_its_cause_and_is_tried_again_next_time(equipped):
    result = equipped.run("check", NPM_ERROR="network is unreachable")
    assert (result.returncode, result.stdout) == (1, "")
    assert "network is unreachable" in result.stderr
    assert equipped.run("check").returncode == 0


def test_the_lock_names_no_registry():
    assert '"resolved"' not in (PROJECT / "package-lock.json").read_text()


def test_root_is_told_before_missing_programs_are_installed(equipped):
    equipped.uninstall("node", "npm", "chromium", "initdb")
    result = equipped.run("check", USER_ID="0")
    assert result.returncode == 0
    assert result.stderr.index("Installing them on this system") < result.stderr.index("apt-get is running")
    assert f"{APT_INSTALL} nodejs npm chromium-headless-shell postgresql" in equipped.calls()


def test_postgresql_is_found_where_debian_keeps_it(equipped):
    equipped.uninstall("initdb")
    equipped.add_program("pg_config", f"#!/bin/sh\necho '{equipped.home}/uninstalled'\n")
    assert equipped.run("check").returncode == 0
    equipped.add_program("pg_config", "#!/bin/sh\necho /nowhere\n")
    assert "sudo apt install postgresql\n" in equipped.run("check").stderr


def test_another_user_installs_through_sudo(equipped):
    equipped.uninstall("chromium")
    equipped.add_program("sudo", SUDO)
    assert equipped.run("check").returncode == 0
    assert f"sudo {APT_INSTALL} chromium-headless-shell" in equipped.calls()


@pytest.mark.parametrize(
    "hindrance",
    [{"SUDO_WANTS_PASSWORD": "1"}, {"APT_ERROR": "Unable to locate package"}],
    ids=["sudo", "apt"],
)
def test_a_program_that_cannot_be_installed_is_named_with_the_fix(equipped, hindrance):
    equipped.uninstall("chromium")
    equipped.add_program("sudo", SUDO)
    result = equipped.run("check", **hindrance)
    assert (result.returncode, result.stdout) == (1, "")
    assert "sudo apt install chromium-headless-shell\n" in result.stderr
    assert "sudo dnf install chromium\n" in result.stderr
    assert "./check --quick" in result.stderr


def test_without_apt_get_even_root_is_told_what_to_install(equipped):
    equipped.uninstall("node", "npm", "apt-get")
    assert "sudo dnf install nodejs npm\n" in equipped.run("check", USER_ID="0").stderr


def test_a_quick_check_needs_no_browser_or_database_and_playing_needs_no_node(equipped):
    equipped.uninstall("chromium", "initdb")
    assert equipped.run("check", "--quick").returncode == 0
    (equipped.home / "bin/node").unlink()
    assert equipped.run("play").returncode == 0


def test_only_the_whole_check_installs_the_other_browsers(equipped):
    equipped.uninstall(*OTHER_BROWSERS)
    assert equipped.run("check", USER_ID="0").returncode == 0
    assert not any("apt-get" in call for call in equipped.calls())
    assert equipped.run("check", "--all", USER_ID="0").returncode == 0
    assert equipped.calls()[-1] == f"{APT_INSTALL} firefox-esr webkit2gtk-driver xvfb"


def test_other_browsers_that_cannot_be_installed_are_named_with_the_fix(equipped):
    equipped.uninstall(*OTHER_BROWSERS)
    equipped.add_program("firefox")
    result = equipped.run("check", "--all")
    assert (result.returncode, result.stdout) == (1, "")
    assert "sudo apt install webkit2gtk-driver xvfb\n" in result.stderr
    assert "put WebKitWebDriver, Xvfb on your PATH" in result.stderr
    assert result.stderr.endswith(": ./check\n")


def test_actionlint_is_installed_once_by_micromamba_and_can_fail_the_check(equipped):
    equipped.uninstall("actionlint")
    equipped.add_program("micromamba", MICROMAMBA)
    assert equipped.run("check", "--all").returncode == 0
    assert equipped.run("check", "--all", FAILING_TOOL="actionlint").stderr.endswith("Failed: workflows.\n")
    assert equipped.calls().count("micromamba create") == 1


@pytest.mark.parametrize("has_micromamba", [False, True])
def test_an_actionlint_that_cannot_be_installed_is_named_with_the_fix(equipped, has_micromamba):
    equipped.uninstall("actionlint")
    if has_micromamba:
        equipped.add_program("micromamba", MICROMAMBA)
    result = equipped.run("check", "--all", MICROMAMBA_ERROR="network is unreachable")
    assert (result.returncode, result.stdout) == (1, "")
    assert "brew install actionlint" in result.stderr
    assert ("network is unreachable" in result.stderr) == has_micromamba
    assert equipped.run("check").returncode == 0


def test_check_explains_itself_and_refuses_unknown_arguments_without_needing_python(machine):
    assert "--quick" in machine.run("check", "--help").stdout
    result = machine.run("check", "--quik")
    assert result.returncode == 2
    assert "Unknown argument: --quik" in result.stderr
