import subprocess
import sys

import pytest

from tests.server_support import Visitor
from tests.study_support import awaited

EVERY_PHASE = "examples,coverage,fuzzing,stateful"
SETTINGS = """
[[operations]]
include-path-regex = "^/api/tables/.id."
parameters = {{ "path.id" = "{table}" }}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("at_a_real_table", "phases"),
    [
        (False, "fuzzing"),
        *(pytest.param(each, EVERY_PHASE, marks=pytest.mark.sweep) for each in (True, False)),
    ],
)
@pytest.mark.sweep
def test_schemathesis_finds_no_500_and_no_answer_that_breaks_the_schema(
    own_server, tmp_path, at_a_real_table, phases
):
    owner = Visitor(own_server.url)
    owner.get(own_server.owner_link)
    table = owner.scenario("red:nest,20,20,H3 yellow:23,23", "red 3-3:", yellow="human")
    # The first review may wait for the compiler, for longer than Schemathesis would.
    awaited(lambda: owner.get(f"/api/tables/{table['id']}/review"))
    (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(table=table["id"]) if at_a_real_table else "")
    [(name, token)] = owner.cookies.items()
    options = {
        "--header": f"Cookie: {name}={token}",
        "--checks": "not_a_server_error,status_code_conformance,response_schema_conformance",
        "--phases": phases,
        "--max-examples": "25" if phases == EVERY_PHASE else "4",
        "--seed": "1",
        "--generation-database": "none",
    }
    if at_a_real_table:
        options |= {"--include-path-regex": "/{id}", "--exclude-operation-id-regex": "delete|give_up"}
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    command += [f"{own_server.url}/openapi.json", *(word for option in options.items() for word in option)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=240, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
