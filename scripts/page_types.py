"""Write the page's types from the server's OpenAPI schema, or with --check, fail if they have drifted."""

import argparse
import difflib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from fournests.server.http.app import Api

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "src" / "fournests" / "web" / "api.d.ts"
GENERATOR = ROOT / "node_modules" / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
COMMAND = "python scripts/page_types.py"
OPTIONS = (
    "--additionalProperties=false",
    "--style.printWidth=110",
    f"--bannerComment=/* Generated from the server's schema by `{COMMAND}`. Do not edit. */",
)
SENT_IN_PART = ("Problem", "ProblemMessage", "RefusalMessage", "Change")


def type_name(name: str) -> str:
    """FastAPI adds -Input and -Output to a model whose two uses differ, and names `Work[str]` Work_str_."""
    return "".join(
        part[0].upper() + part[1:] for part in re.findall(r"[^\W_]+", name.removesuffix("-Output"))
    )


def for_generator(schema: dict[str, Any]) -> dict[str, Any]:
    """One schema in the older draft that the generator reads. A title would make a type of each field."""
    result = {key: value for key, value in schema.items() if key not in ("title", "minItems", "maxItems")}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            result[key] = for_generator(schema[key])
    for key in schema.keys() & {"anyOf", "oneOf"}:
        result[key] = list(map(for_generator, schema[key]))
    if "properties" in schema:
        result["properties"] = {name: for_generator(field) for name, field in schema["properties"].items()}
    if members := result.pop("prefixItems", None):
        result |= {
            "items": list(map(for_generator, members)),
            "minItems": len(members),
            "maxItems": len(members),
        }
    if "$ref" in schema:
        # With anything beside it, a reference would be copied as a new type.
        reference = {"$ref": f"#/definitions/{type_name(result.pop('$ref').rpartition('/')[2])}"}
        return result | {"allOf": [reference]} if result else reference
    return result


def page_types() -> str:
    """The text of the file."""
    definitions = {}
    for name, schema in sorted(Api().openapi()["components"]["schemas"].items()):
        definition = definitions[type_name(name)] = for_generator(schema)
        # Pydantic calls a field with a default optional, yet an answer always has it.
        is_request = schema.get("additionalProperties") is False
        if "properties" in schema and not is_request and name not in SENT_IN_PART:
            definition["required"] = list(schema["properties"])
    members = [{"$ref": f"#/definitions/{name}"} for name in definitions]
    whole = json.dumps({"title": "AnySchema", "anyOf": members, "definitions": definitions})
    command = ["node", str(GENERATOR), *OPTIONS]
    return subprocess.run(command, input=whole, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> None:
    """Write or check."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and show any difference")
    is_check = parser.parse_args().check
    if not GENERATOR.exists():
        sys.exit("json-schema-to-typescript is not installed. Run npm ci.")
    wanted = page_types()
    if not is_check:
        TYPES.write_text(wanted, encoding="utf-8", newline="\n")
    elif (found := TYPES.read_text(encoding="utf-8") if TYPES.exists() else "") != wanted:
        lines = difflib.unified_diff(found.splitlines(), wanted.splitlines(), "page", "server", lineterm="")
        sys.exit("\n".join([*lines, f"{TYPES.name} differs from the server's schema. Run {COMMAND}"]))


if __name__ == "__main__":
    main()
