"""Browsers' contributions to the dice."""

import hashlib
import hmac
import time

from fournests.table.commands.contributions import MIXING_SECONDS
from tests.server_support import contribution, ok, play_on, pushed, refusal

TWO = {"red": "human", "blue": "open"}


def throws_from(segment):
    """As the manual says, with none of our own code."""
    values = "".join(each["value"] or "" for each in segment["contributions"])
    key = hashlib.sha256(bytes.fromhex(segment["secret"] + values)).digest()
    digests = (hmac.digest(key, b"%d" % (number + 1), "sha256") for number in range(segment["throws"]))
    return [[byte % 6 + 1 for byte in digest if byte < 252][:2] for digest in digests]


def checked_end(table, host, guest):
    play_on(table, host, guest, until=lambda now: now["since"] > 8)
    ended = ok(host.post(f"/api/tables/{table['id']}/give-up", params={"since": 0}))
    [segment] = ended["summary"]["segments"]
    assert throws_from(segment) == [
        each["dice"] for each in ended["events"] if each["type"] in ("opening", "throw")
    ]
    assert (ended["summary"]["dice_verdict"], segment["commitment"]) == ("match", table["commitment"])
    return {each["pledge"]: each["value"] for each in segment["contributions"]}


def test_the_dice_follow_from_the_secret_and_what_each_browser_pledged(ann, bob, cy):
    (hers, her_pledge), (his, his_pledge), (other, other_pledge) = (contribution() for _ in range(3))
    table = ann.create(seats=TWO, pledge=her_pledge, options={"lobby": True})
    bob.do(table, "sit", seat=1, pledge=other_pledge)
    bob.do(table, "pledge", pledge=his_pledge)
    assert refusal(cy.attempt(table, "pledge", pledge=other_pledge)) == (403, "not_your_seat")
    assert refusal(ann.attempt(table, "reveal", value=hers)) == (422, "illegal_action")

    mixing = ann.do(table, "start")
    assert (mixing["mixing"], mixing["actions"]) == (True, [])
    for kind, details in [("throw", {}), ("pledge", {"pledge": other_pledge}), ("reveal", {"value": other})]:
        assert refusal(ann.attempt(table, kind, **details)) == (422, "illegal_action")
    assert ann.act(mixing, {"type": "reveal", "value": hers})["mixing"]
    assert not bob.act(mixing, {"type": "reveal", "value": his})["mixing"]
    assert checked_end(table, ann, bob) == {her_pledge: hers, his_pledge: his}


def test_a_browser_that_never_reveals_holds_the_game_up_only_briefly_and_cannot_come_late(serve, set_time):
    server = serve()
    ann, bob = server.visitor(), server.visitor()
    (hers, her_pledge), (his, his_pledge) = contribution(), contribution()
    table = bob.do(ann.create(seats=TWO, pledge=her_pledge), "sit", seat=1, pledge=his_pledge)
    assert ann.do(table, "reveal", value=hers)["mixing"]
    set_time(time.time() + MIXING_SECONDS)
    with ann.socket(table) as socket:
        pushed(socket, lambda now: now["actions"])
    assert refusal(bob.attempt(table, "reveal", value=his)) == (422, "illegal_action")
    assert checked_end(table, ann, bob) == {her_pledge: hers, his_pledge: None}


def test_the_pledge_of_somebody_who_has_left_is_not_waited_for(ann, bob, cy):
    table = ann.create(seats=TWO, options={"lobby": True})
    bob.do(table, "sit", seat=1, pledge=contribution()[1])
    bob.do(table, "leave")
    cy.do(table, "sit", seat=1)
    assert ann.do(table, "start")["actions"] == [{"type": "throw"}]
