import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { noteAddress } from "../../src/fournests/web/shell/router.js";
import { followAddresses, server } from "../../src/fournests/web/shell/server.js";
import { recall, remember } from "../../src/fournests/web/shell/storage.js";
import { answerWith, pass } from "./support.js";

test("a stored value that is damaged, or of another shape, gives the fallback", () => {
  for (const text of ["{", "[]", "null", '"words"']) {
    localStorage.setItem("fournests.key", text);
    assert.deepEqual(recall("key", { usual: true }), { usual: true });
  }
});

test("a value that cannot be stored is kept until the tab closes", ({ mock }) => {
  mock.method(localStorage, "setItem", () => assert.fail("full"));
  remember("name", "Ann");
  assert.equal(recall("name", ""), "Ann");
});

test("of several quick changes to the address the last waits, and none follows a screen that was left", ({
  mock,
}) => {
  const noted = [];
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => 0);
  globalThis.location = { hash: "#/review" };
  globalThis.history = { replaceState: (_state, _title, address) => noted.push(address) };
  for (const path of ["1", "2", "3"]) noteAddress(path);
  mock.timers.tick(300);
  assert.deepEqual(noted, ["#/1"]);
  mock.timers.tick(1000);
  noteAddress("4");
  location.hash = "#/games";
  mock.timers.tick(1000);
  assert.deepEqual(noted, ["#/1", "#/3"]);
});

// Sheets that are loaded on demand stay loaded, and so apply on every later screen.
test("the coach and the online tables style no class of each other's", () => {
  const [coach, online, common] = ["coach", "online", "styles"].map((name) => {
    const folder = new URL(`../../src/fournests/web/${name}/`, import.meta.url);
    const sheets = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".css"));
    return sheets.flatMap(
      (path) => readFileSync(new URL(path, folder), "utf8").match(/(?<=^ *\.)[a-z-]+/gm) ?? [],
    );
  });
  assert.ok(coach.length && online.length);
  assert.deepEqual(
    coach.filter((name) => online.includes(name) && !common.includes(name)),
    [],
  );
});

test("a shown link follows the computer's address, until it leaves the page", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const element = { isConnected: true };
  const drawn = [];
  server.session = { addresses: ["old"] };
  const requests = answerWith(...["new", "new", "newer"].map((address) => ({ addresses: [address] })));
  followAddresses(element, () => drawn.push(...server.session.addresses));
  await pass(mock.timers, 25_000);
  element.isConnected = false;
  await pass(mock.timers, 25_000);
  assert.deepEqual([drawn, requests.length], [["new", "newer"], 3]);
});
