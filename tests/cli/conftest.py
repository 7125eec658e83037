import io
import sys

import pytest

from fournests.cli import language, main
from tests.seeding import seeded  # noqa: F401 (a fixture)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOURNESTS_DATA", str(tmp_path / "data"))
    for name in ("NO_COLOR", "FORCE_COLOR", "FOURNESTS_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def fournests(capsys):
    """Runs the command as if through pipes, and holds it to an exit status. A process would cost far more."""

    def run(*arguments, typed="", status=0, encoding="utf-8"):
        output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
        capsys.readouterr()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", ["fournests", *map(str, arguments)])
            patch.setattr(sys, "stdin", io.StringIO(typed))
            patch.setattr(sys, "stdout", output)
            patch.setattr(language, "_chosen", language.DEFAULT_LANGUAGE)
            with pytest.raises(SystemExit) as ending:
                main()
        errors = capsys.readouterr().err
        assert ending.value.code == status, errors
        return output.buffer.getvalue().decode(encoding) + errors

    return run
