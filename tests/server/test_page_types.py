import importlib.util
import sys
from pathlib import Path

import pytest

from fournests.page_source import WEB
from fournests.server.http.app import Api
from tests.server_support import Visitor

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).parents[2] / "scripts" / "page_types.py"


def test_the_schema_describes_the_socket_in_both_directions():
    schemas = Api().openapi()["components"]["schemas"]

    def kinds(union):
        members = [schemas[member["$ref"].rpartition("/")[2]] for member in schemas[union]["anyOf"]]
        return {member["properties"].get("type", {}).get("const") for member in members}

    assert kinds("ServerMessage") == {None, "change", "refusal", "ping", "problem", "presence", "reaction"}
    assert kinds("ClientMessage") == {"ping", "action"}


def test_files_of_types_are_not_sent_to_browsers(server):
    with Visitor(server.url) as visitor:
        answers = {visitor.get(f"/{file.relative_to(WEB)}").status_code for file in WEB.rglob("*.ts")}
    assert answers == {404}


def test_a_new_field_with_a_default_is_reported_as_drift_and_is_not_optional(monkeypatch):
    spec = importlib.util.spec_from_file_location("page_types", SCRIPT)
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    document = Api().openapi()
    document["components"]["schemas"]["Trip"]["properties"]["speed"] = {"type": "integer", "default": 1}
    monkeypatch.setattr(Api, "openapi", lambda _: document)
    monkeypatch.setattr(sys, "argv", ["page_types.py", "--check"])
    with pytest.raises(SystemExit, match=r"\+  speed: number;"):
        script.main()
