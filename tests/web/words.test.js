import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { percent, signed } from "../../src/fournests/web/coach/format.js";
import { analysisPath, positionIn } from "../../src/fournests/web/coach/position-link.js";
import { ApiError } from "../../src/fournests/web/shell/api.js";
import { errorInWords } from "../../src/fournests/web/shell/notices.js";
import { prefer } from "../../src/fournests/web/shell/preferences.js";
import { duration, isolated, listed, numeral, sentence, t } from "../../src/fournests/web/shell/words.js";
import { headlineOf, nameIn, useNames } from "../../src/fournests/web/table/names.js";
import { catalogueOf, LANGUAGES, seat, table, useLanguage } from "./support.js";

beforeEach(() => {
  prefer({ language: "auto" });
  return useLanguage("en");
});

test("the language is the chosen one, or the first of the browser's that there is, or English", async () => {
  async function languageFor(...tags) {
    await useLanguage(...tags);
    return document.documentElement.lang;
  }
  assert.equal(await languageFor("fi-FI", "es-MX", "it"), "es");
  assert.equal(await languageFor("fi-FI", "constructor"), "en");
  prefer({ language: "it" });
  assert.equal(await languageFor("es"), "it");
});

/** Here "one" is a switch's value, and no plural form. */
const NAMED_ONE = ["rule.stacking.one", "rule.also_enters.one"];

for (const code of Object.keys(LANGUAGES)) {
  test(`in ${code}, every counted wording takes the form that CLDR gives, as Python does`, async () => {
    await useLanguage(code);
    const catalogue = catalogueOf(code);
    const keys = Object.keys(catalogue).filter((key) => key.endsWith(".one") && !NAMED_ONE.includes(key));
    assert.ok(keys.length > 20);
    const rules = new Intl.PluralRules(code);
    const singular = [...Array(1000).keys()].filter((count) => rules.select(count) === "one");
    assert.equal(catalogue["language.singular"], singular.join(" "));
    for (const key of keys.map((each) => each.replace(/\.one$/, ""))) {
      for (const count of [0, 1, 2, 1_000_000]) {
        const form = singular.includes(count) ? "one" : "other";
        const expected = catalogue[`${key}.${form}`]
          .replaceAll("{count}", count)
          .replace(/\{\w+\}/g, "undefined");
        assert.equal(t(key, { count }), expected);
      }
    }
  });
}

test("lists, numbers and durations follow the language", async () => {
  const samples = () => [listed(["a", "b"]), numeral(2.5, 2), duration(90), duration(86_400)];
  assert.deepEqual(samples(), ["a and b", "2.50", "1.5 minutes", "1 day"]);
  await useLanguage("it");
  assert.deepEqual(samples(), ["a e b", "2,50", "1,5 minuti", "1 giorno"]);
});

test("a part may be a wording itself, and a name is never read as one", () => {
  assert.equal(t("join.and", { first: { key: "colour.red" }, second: "{first} $&" }), "Red and {first} $&");
});

test("a reason gets a full stop unless it has one", () => {
  assert.equal(sentence({ key: "colour.red" }), "Red.");
  assert.equal(sentence({ key: "check.no_throws" }), "No dice were thrown.");
});

test("only a name written from right to left is isolated", () => {
  assert.deepEqual(["Ann", "שרה"].map(isolated), ["Ann", "\u2068שרה\u2069"]);
});

test("a refusal is worded by its line, its reason or its code", () => {
  const words = (problem) => errorInWords(new ApiError({ code: "new_code", message: "", ...problem }));
  assert.equal(words({ line: 7, reason: { key: "colour.red" } }), "That file has a mistake on line 7. Red.");
  assert.equal(words({ code: "invalid_value", message: "In English." }), "That was not accepted.");
  assert.equal(words({ reason: { key: "colour.red" } }), "Red.");
  assert.match(words({ code: "unknown_code" }), /^No table has that code/);
  assert.match(words({}), /^Something went wrong/);
});

test("the winner is “you” only if no other seat is played from this browser", () => {
  assert.equal(headlineOf(table({ winner: [0] })), "You win!");
  assert.equal(headlineOf(table({ winner: [2] })), "Computer wins");
  const seats = [seat(0, { mine: true, name: "Ann" }), seat(2, { mine: true })];
  assert.equal(headlineOf(table({ winner: [0], seats })), "Ann wins");
  assert.equal(headlineOf(table({ winner: [0, 2], seats })), "Ann and Yellow win");
});

test("a lone computer is called that, and several go by their colours", () => {
  const seats = [seat(0), seat(1, { player: "easy" }), seat(2, { player: "easy" })];
  assert.equal(nameIn({ seats: seats.slice(0, 2) }, seats[1]), "Computer");
  assert.equal(nameIn({ seats }, seats[1]), "Blue");
});

test("the engine's sentences call the players of the table on the screen by their names", () => {
  const captures = (colour) => t("step.captures", { colour: { key: `colour.${colour}`, params: {} } });
  useNames({ seats: [seat(0, { name: "Ann" }), seat(1), seat(2, { player: "easy" })] });
  assert.deepEqual(["red", "blue", "yellow"].map(captures), [
    "captures Ann",
    "captures Blue",
    "captures Computer",
  ]);
  useNames({ seats: [] });
  assert.equal(captures("red"), "captures Red");
});

test("only a certain chance is rounded to 0 or 100 percent", () => {
  assert.equal([0, 0.001, 0.456, 0.999, 1].map((chance) => percent(chance)).join(" "), "0% 1% 46% 99% 100%");
  assert.equal(percent(0.99999, 1), "99.9%");
});

test("a change has a sign unless it rounds to nothing", () => {
  assert.equal([0.12, -0.12, -0.001].map((share) => signed(share)).join(" "), "+12 −12 0");
});

test("a position survives its link, even if that was escaped on the way", () => {
  const line = "red:20,H2 yellow:nest rules:ludo,seats=6";
  const [screen, part, dice] = analysisPath(line, [3, 1]).split("/");
  assert.deepEqual([screen, positionIn(part), dice], ["analyse", line, "3-1"]);
  assert.equal(positionIn(encodeURIComponent(line)), line);
});
