import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { describe, test } from "node:test";

import {
  noteCommitment,
  notedFor,
  ownContribution,
  ownPledge,
} from "../../src/fournests/web/result/commitments.js";
import { checkDice } from "../../src/fournests/web/result/dice-check.js";
import { hmacSha256, sha256, toHex } from "../../src/fournests/web/result/sha256.js";
import { event, table, useLanguage } from "./support.js";

await useLanguage("en");

const bytes = (length) => Uint8Array.from({ length }, (_, index) => (index * 37 + length) % 256);
const hash = (hex) => createHash("sha256").update(hex, "hex").digest("hex");

test("SHA-256 and its HMAC agree with Node's at every length over three blocks", () => {
  for (let length = 0; length <= 192; length += 1) {
    const [message, key] = [bytes(length), bytes(length % 65)];
    assert.equal(toHex(sha256(message)), createHash("sha256").update(message).digest("hex"));
    assert.equal(
      toHex(hmacSha256([...key], message)),
      createHmac("sha256", key).update(message).digest("hex"),
    );
  }
});

describe("the dice check", () => {
  const SECRET = toHex(Array(32).keys());
  const [OWN, OTHER] = ["01".repeat(32), "02".repeat(32)];
  // From `committed_throw` in fournests.game.dice. The 27th throw skips a byte that would be unfair.
  const THROWS = "62 36 51 64 11 66 23 64 32 44 11 26 14 12 65 51 62 36 42 34 21 14 35 42 56 23 66";
  const WITH_BOTH = "41 42 42";
  const WITH_OWN = "33 54 56";
  const SEEN = { commitment: hash(SECRET), afterThrows: 0 };

  const contribution = (value) => ({ pledge: hash(value), value });
  const eventsOf = (throws) =>
    throws
      .split(" ")
      .flatMap((faces, index) => [
        { type: index ? "throw" : "opening", dice: [...faces].map(Number) },
        { type: "step" },
      ]);
  const segmentOf = (throws, more) => ({
    kind: "committed",
    commitment: hash(SECRET),
    secret: SECRET,
    throws: throws.split(" ").length,
    contributions: [],
    ...more,
  });
  const inWords = (findings) => findings.map(({ verdict, text }) => `${verdict}: ${text}`).join("\n");
  const check = (throws, { noted = [SEEN], own, ...more } = {}) =>
    inWords(checkDice([segmentOf(throws, more)], eventsOf(throws), noted, () => own));

  test("proves the throws that Python gives for the secret", () => {
    assert.match(check(THROWS), /^match: This browser worked out all 27 throws.*before the first of them\.$/);
  });

  test("takes the first die in a game with one", () => {
    assert.match(check("6 3 5"), /^match/);
  });

  test("fails on a throw that the secret does not give", () => {
    assert.equal(check("62 46"), "differ: The record has 4-6 where the committed secret gives 3-6.");
  });

  test("fails on a secret that is not the one committed to", () => {
    assert.match(check("62", { secret: OWN }), /^differ: The revealed secret is not/);
  });

  test("fails on a commitment other than the one that was seen", () => {
    assert.match(
      check("62", { noted: [{ commitment: "00" }] }),
      /^differ: .*not played with the commitment 00/,
    );
  });

  test("fails if the segments do not account for every throw", () => {
    assert.match(check("62 36", { throws: 1 }), /differ: The game's throws are not as many/);
  });

  test("claims no proof in a browser that never saw the commitment", () => {
    assert.match(check("62", { noted: [] }), /^unchecked: One throw matches its revealed secret/);
  });

  test("claims no proof of typed or seeded dice, or without the secret", () => {
    assert.match(check("11", { kind: "typed" }), /^unchecked: One throw was typed in/);
    assert.match(check("11", { kind: "seeded" }), /^unchecked: One throw came from a seed/);
    assert.match(check("11", { secret: null }), /^unchecked: One throw cannot be checked/);
  });

  test("counts a later segment's throws from its own start", () => {
    const segments = [segmentOf("11", { kind: "typed", commitment: null }), segmentOf("62 36 51")];
    const findings = checkDice(segments, eventsOf("11 62 36 51"), [{ ...SEEN, afterThrows: 3 }], () => {});
    assert.match(inWords(findings), /\nmatch: .*all 3 throws.*after 2 throws/);
  });

  test("mixes in the contributions, and says whether any was left out", () => {
    const [own, other] = [OWN, OTHER].map(contribution);
    assert.match(
      check(WITH_BOTH, { contributions: [own, other], own: OWN }),
      /^match.*\nmatch: .*of 2 browsers/,
    );
    const contributions = [own, { ...other, value: null }];
    assert.match(check(WITH_OWN, { contributions, own: OWN }), /^match.*\nunchecked: .*another was left out/);
    assert.match(
      check(WITH_OWN, { contributions, own: OTHER }),
      /\nunchecked: .*contribution is not in the dice/,
    );
  });

  test("looks for this browser's contribution only in dice of the table that it was drawn for", () => {
    const ownIn = (drawnAt) => (drawnAt === "deleted" ? OWN : undefined);
    const afterImport = (segments, throws, noted) =>
      inWords(checkDice(segments, eventsOf(throws), noted, ownIn));
    const online = segmentOf(WITH_OWN, { contributions: [contribution(OWN)] });
    assert.match(
      afterImport([online], WITH_OWN, [{ ...SEEN, table: "deleted" }]),
      /\nmatch: .*own contribution/,
    );
    const unfinished = { ...online, commitment: "earlier", secret: null };
    const noted = [
      { table: "deleted", commitment: "earlier", afterThrows: 0 },
      { ...SEEN, table: "imported", afterThrows: 3 },
    ];
    assert.match(
      afterImport([unfinished, segmentOf("62")], `${WITH_OWN} 62`, noted),
      /^unchecked: 3 throws cannot be checked.*\nmatch: .*before the first of them\.$/,
    );
  });

  test("proves nothing if a contribution or a pledge was changed", () => {
    const failed = /^differ: The contributions to the dice are not those[^\n]*$/;
    assert.match(check(WITH_OWN, { contributions: [{ pledge: hash(OTHER), value: OWN }] }), failed);
    const noted = [{ ...SEEN, pledges: [hash(OWN), hash(OTHER)] }];
    assert.match(check(WITH_OWN, { contributions: [contribution(OWN)], noted }), failed);
  });
});

test("a commitment is noted once, in play, with the number of throws before it", () => {
  noteCommitment(table({ commitment: "lobby", status: "waiting" }), []);
  noteCommitment(table({ commitment: "abc", contributions: [{ pledge: "p" }] }), [event("a", 1)]);
  noteCommitment(table({ commitment: "abc" }), [event("b", 5)]);
  assert.deepEqual(notedFor("one"), [{ table: "one", commitment: "abc", afterThrows: 2, pledges: ["p"] }]);
  assert.deepEqual(notedFor("another"), []);
});

test("a browser draws one contribution for each table, and pledges its hash", () => {
  const pledge = ownPledge("one");
  assert.equal(pledge, hash(ownContribution("one")));
  assert.equal(ownPledge("one"), pledge);
  assert.notEqual(ownPledge("another"), pledge);
});

test("a game that was imported again is known by its commitment", () => {
  noteCommitment(table({ id: "deleted", commitment: "def" }), []);
  const noted = notedFor("imported", [{ commitment: null }, { commitment: "def" }]);
  assert.deepEqual(
    noted.map(({ table }) => table),
    ["deleted"],
  );
});
