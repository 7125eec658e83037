"""What the first release promises to programs. A later one may add to these, and take nothing away."""

import re
from dataclasses import fields
from pathlib import Path

from fournests.server.live.statuses import STATUS
from fournests.server.ops.limits import Limits
from tests.server_support import ok

MANUAL = Path(__file__).parents[2] / "docs" / "server.md"
TABLE = (
    "id version status pawns winner turn seats actions since events commitment contributions mixing "
    "code deadline rematch"
)
ROUTES = {
    # route: (the query's and the body's fields, with ! if required; the answer's fields)
    "GET /healthz": ("", ""),
    "POST /api/tables": ("since seats! preset switches names position options pledge request_id", TABLE),
    "GET /api/tables": ("", "id status played_at"),
    "POST /api/tables/import": ("since", TABLE),
    "GET /api/tables/{id}": ("since", TABLE),
    "DELETE /api/tables/{id}": ("", ""),
    "POST /api/tables/{id}/actions": ("since version! action! request_id hold confirm", TABLE),
    "GET /api/tables/{id}/record": ("", ""),
    "POST /api/tables/{id}/give-up": ("since", TABLE),
    "POST /api/tables/{id}/branch": ("since roll! keep_throw request_id", TABLE),
    "GET /api/archive": ("", ""),
    "POST /api/archive": ("", "games house_rules"),
    "POST /api/invitations": ("code!", "id"),
    "POST /api/tables/{id}/transfers": ("seat", "token"),
    "POST /api/transfers": ("token!", "id"),
    "POST /api/tables/{id}/reactions": ("seat! reaction!", ""),
}
ACTIONS = {
    "throw": "dice",
    "step": "origin! target! bonus came_from bounce",
    "sit": "seat! name pledge",
    "rename": "seat! name!",
    "swap": "seat! other!",
    "set_seat": "seat! player!",
    "set_options": "hints! clock!",
    "remove": "seat!",
    "leave": "seat",
    "stand_in": "seat!",
    "pledge": "pledge!",
    "reveal": "value!",
} | dict.fromkeys(("start", "undo", "end_turn", "return", "retract", "rematch"), "")
PARTS = {
    "seats": "seat colour player name mine open stand_in",
    "events": "id throw type seat dice pawns move",
    "contributions": "pledge value",
}
CODES = {
    400: "bad_request unknown_host",
    403: "foreign_origin not_your_seat not_host not_owner creating_is_off removed",
    404: "not_found",
    405: "method_not_allowed",
    409: "stale_version",
    413: "too_large",
    422: "invalid_request invalid_value invalid_record illegal_action",
    429: "too_many_requests too_many_tables",
    503: "unavailable",
    507: "storage_full storage_failed",
}
LIMITS = (
    "requests new_tables imports guesses reactions sockets all_sockets tables all_tables house_rules "
    "thinking idle"
)


class Described:
    def __init__(self, openapi):
        self._shapes = openapi["components"]["schemas"]
        self.routes = {
            f"{method.upper()} {path}": route
            for path, methods in openapi["paths"].items()
            for method, route in methods.items()
        }

    def fields(self, shape):
        shape = shape.get("items", shape)
        return self._shapes[shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape

    def body(self, message):
        shape = self.fields(message.get("content", {}).get("application/json", {}).get("schema", {}))
        return {"properties": {}} | shape


def takes(shape, promised):
    """Whether it takes these fields, and needs no others."""
    names = promised.split()
    needed = {name.rstrip("!") for name in names if name.endswith("!")}
    known = {name.rstrip("!") for name in names} <= shape["properties"].keys()
    return known and set(shape.get("required", ())) <= needed


def gives(shape, promised):
    return set(promised.split()) <= shape["properties"].keys()


def test_the_public_routes_keep_their_fields(ann):
    api = Described(ok(ann.get("/openapi.json")))
    for name, (sent, answered) in ROUTES.items():
        route = api.routes[name]
        asked = api.body(route.get("requestBody", {}))
        query = {each["name"]: each for each in route.get("parameters", ()) if each["in"] == "query"}
        assert not any(each["required"] for each in query.values()), name
        assert takes(asked | {"properties": asked["properties"] | query}, sent), name
        assert gives(api.body(route["responses"].get("200", {})), answered), name

    creating = api.routes["POST /api/tables"]
    assert gives(api.body(creating["responses"]["422"]), "code message reason line")
    assert takes(
        api.fields(api.body(creating["requestBody"])["properties"]["options"]), "lobby hints clock dice"
    )
    for name, promised in PARTS.items():
        assert gives(api.fields(api.body(creating["responses"]["200"])["properties"][name]), promised), name
    action = api.body(api.routes["POST /api/tables/{id}/actions"]["requestBody"])["properties"]["action"]
    for kind, sent in ACTIONS.items():
        assert takes(api.fields({"$ref": action["discriminator"]["mapping"][kind]}), f"type! {sent}"), kind


def test_the_codes_and_the_limits_keep_their_names():
    assert {
        code: status for status, codes in CODES.items() for code in codes.split()
    }.items() <= STATUS.items()
    assert set(LIMITS.split()) <= {field.name for field in fields(Limits)}


def test_the_manual_calls_each_route_public_or_the_pages_own(ann):
    public, _, own = MANUAL.read_text(encoding="utf-8").partition("### The page's own routes")
    assert set(re.findall(r"`([A-Z]+ /(?:api|healthz)\S*)`", public)) == ROUTES.keys()
    prefixes = re.findall(r"`(/[\w/{}-]+)`", own.partition("\n## ")[0])
    for route in Described(ok(ann.get("/openapi.json"))).routes.keys() - ROUTES.keys():
        path = route.partition(" ")[2].removeprefix("/api/tables/{id}")
        assert path.startswith(tuple(prefixes)), route
