/** Checks the dice that were shown against their commitments, without taking the server's word. */

/** @import { Event, SegmentShown, Summary } from "../types.js" */
/** @import { Noted } from "./commitments.js" */

import { t } from "../shell/words.js";
import { fromHex, hashOf, hmacSha256, sha256 } from "./sha256.js";

/** 256 does not divide by six, so bytes from here up would favour the low faces. */
const FAIR_BYTES = 252;

/** @typedef {{ verdict: Summary["dice_verdict"], text: string }} Finding */

/**
 * @param {SegmentShown[]} segments
 * @param {Event[]} events
 * @param {Noted[]} noted
 * @param {(table?: string) => string | undefined} ownIn This browser's contribution at a table, by default this one.
 * @returns {Finding[]}
 */
export function checkDice(segments, events, noted, ownIn) {
  const throws = events.filter(({ type }) => type === "opening" || type === "throw").map(({ dice }) => dice);
  /** @type {Finding[]} */
  const findings = noted
    .filter((seen) => !segments.some(({ commitment }) => commitment === seen.commitment))
    .map(({ commitment }) => ({ verdict: "differ", text: t("dice.other_commitment", { hash: commitment }) }));
  let start = 0;
  for (const segment of segments.filter((each) => each.throws)) {
    const seen = noted.find(({ commitment }) => commitment === segment.commitment);
    const thrown = throws.slice(start, start + segment.throws);
    const finding = checkSegment(segment, thrown, seen && Math.max(0, seen.afterThrows - start));
    const both = [finding, ...checkContributions(segment, seen, ownIn(seen?.table))];
    // If either part fails, the other proves nothing.
    const failed = both.filter(({ verdict }) => verdict === "differ");
    findings.push(...(failed.length ? failed : both));
    start += segment.throws;
  }
  if (start !== throws.length) findings.push({ verdict: "differ", text: t("check.miscounted") });
  return findings.length ? findings : [{ verdict: "unchecked", text: t("check.no_throws") }];
}

/**
 * @param {SegmentShown} segment
 * @param {number[][]} thrown
 * @param {number | undefined} notedAfter How many of its throws came before its commitment was seen, if it was.
 * @returns {Finding}
 */
function checkSegment({ kind, commitment, secret, contributions }, thrown, notedAfter) {
  const count = thrown.length;
  if (kind === "typed") return { verdict: "unchecked", text: t("dice.typed", { count }) };
  if (kind === "seeded") return { verdict: "unchecked", text: t("check.seeded", { count }) };
  if (!secret) return { verdict: "unchecked", text: t("check.not_revealed", { count }) };

  if (hashOf(secret) !== commitment) return { verdict: "differ", text: t("dice.wrong_secret") };
  const mixed = contributions.map(({ value }) => value ?? "").join("");
  const key = mixed ? sha256(fromHex(secret + mixed)) : fromHex(secret);
  for (const [index, dice] of thrown.entries()) {
    const found = { thrown: dice.join("-"), expected: diceOf(key, index + 1, dice.length).join("-") };
    if (found.thrown !== found.expected)
      return { verdict: "differ", text: t("dice.committed_differs", found) };
  }
  if (notedAfter === undefined) return { verdict: "unchecked", text: t("check.not_noted", { count }) };
  const late = notedAfter ? t("check.noted_late", { count: notedAfter }) : t("check.noted_first");
  return { verdict: "match", text: `${t("check.matches", { count })} ${late}` };
}

/**
 * @param {SegmentShown} segment
 * @param {Noted | undefined} seen
 * @param {string | undefined} own
 * @returns {Finding[]}
 */
function checkContributions({ secret, contributions }, seen, own) {
  const pledges = contributions.map(({ pledge }) => pledge);
  const isFalse = contributions.some(({ pledge, value }) => value && hashOf(value) !== pledge);
  if (isFalse || (seen?.pledges && seen.pledges.join() !== pledges.join()))
    return [{ verdict: "differ", text: t("check.other_contributions") }];
  if (!own || !secret) return [];
  if (!contributions.some(({ value }) => value === own))
    return [{ verdict: "unchecked", text: t("check.own_left_out") }];
  const missing = contributions.filter(({ value }) => !value).length;
  return missing
    ? [{ verdict: "unchecked", text: t("check.left_out", { count: missing }) }]
    : [{ verdict: "match", text: t("check.mixed", { count: contributions.length }) }];
}

/**
 * @param {number[]} key
 * @param {number} number The throw's, from 1 in its segment.
 * @param {number} dice How many.
 */
function diceOf(key, number, dice) {
  const digest = hmacSha256(key, new TextEncoder().encode(String(number)));
  return digest
    .filter((byte) => byte < FAIR_BYTES)
    .slice(0, dice)
    .map((byte) => (byte % 6) + 1);
}
