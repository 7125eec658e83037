import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Feed } from "../../src/fournests/web/game/feed.js";
import { listen } from "../../src/fournests/web/game/socket.js";
import { get, isRefusal, send } from "../../src/fournests/web/shell/api.js";
import { answerWith, event, pass, refusal, seat, table } from "./support.js";

describe("requests", () => {
  test("a read is tried again after a network's failure or a restarting server", async ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    answerWith(new Error("reset"), refusal(503, "away"), { found: true });
    const [answer] = await Promise.all([get("/x"), pass(mock.timers, 5000)]);
    assert.deepEqual(answer, { found: true });
  });

  test("a write is sent again only if it has a request id, and not for ever", async ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    async function tries(body) {
      const requests = answerWith(...Array(9).fill(new Error("reset")));
      const failure = assert.rejects(send("POST", "/x", body), (error) => isRefusal(error, "unreachable"));
      await Promise.all([failure, pass(mock.timers, 5000)]);
      return requests.length;
    }
    assert.deepEqual([await tries({}), await tries({ request_id: "a" })], [1, 4]);
  });

  test("a refusal keeps its code, and is not tried again", async () => {
    const requests = answerWith(refusal(404, "not_found"));
    await assert.rejects(get("/x"), (error) => isRefusal(error, "not_found"));
    assert.equal(requests.length, 1);
  });
});

describe("the feed", () => {
  const [A, B, C] = [event("a", 0), event("b", 1), event("c", 1)];
  const THROW = { type: "throw" };
  const newFeed = () => new Feed(table({ events: [A, B, C], actions: [THROW] }));
  const ids = (feed) => feed.events.map(({ id }) => id).join("");

  test("replaces the events from a table's `since` on, which is how an undo arrives", () => {
    const feed = newFeed();
    feed.receive(table({ version: 2, since: 1, events: [B] }));
    assert.equal(ids(feed), "ab");
    feed.receive(table({ version: 3, since: 2, events: [event("d", 2)] }));
    assert.equal(ids(feed), "abd");
  });

  test("ignores a table that a newer one has overtaken, or that comes twice", () => {
    const [feed, versions] = [newFeed(), []];
    feed.on("table", ({ version }) => versions.push(version));
    for (const version of [3, 2, 3, 4]) feed.receive(table({ version }));
    assert.deepEqual(versions, [3, 4]);
  });

  test("fetches the missing events if a table would leave a gap", async () => {
    const [feed, late] = [newFeed(), event("e", 3)];
    const requests = answerWith(table({ version: 5, since: 1, events: [B, C, event("d", 2), late] }));
    const told = new Promise((resolve) => feed.on("table", resolve));
    feed.receive(table({ version: 5, since: 3, events: [late] }));
    await told;
    assert.deepEqual([ids(feed), requests[0].path], ["abcde", "/api/tables/one?since=1"]);
  });

  test("sends an action again if only a vote got in first", async () => {
    const feed = newFeed();
    const seats = [seat(0, { mine: true }), seat(2, { player: "careful", votes: [0] })];
    const voted = { ...feed.table, version: 2, seats };
    const requests = answerWith(refusal(409, "stale_version"), voted, table({ version: 3 }));
    assert.equal(await feed.act(THROW), true);
    assert.deepEqual([requests[0].body.version, requests[2].body.version], [1, 2]);
  });

  test("drops an action if the game has moved on", async () => {
    const feed = newFeed();
    const moved = { ...feed.table, version: 2, since: 2, events: [event("d", 2)] };
    const requests = answerWith(refusal(409, "stale_version"), moved);
    assert.deepEqual([await feed.act(THROW), requests.length, ids(feed)], [false, 2, "abcd"]);
  });

  test("gives two tabs' automatic actions one request id, and a person's actions their own", async () => {
    const requests = answerWith(...Array(4).fill(table()));
    for (const automatic of [true, true, false, false]) await newFeed().act(THROW, automatic);
    const [first, ...others] = requests.map(({ body }) => body.request_id);
    assert.deepEqual([others[0], new Set(others).size], [first, 3]);
  });
});

describe("the socket", () => {
  function listening({ mock }) {
    const [sockets, calls, leaving] = [[], [], new AbortController()];
    mock.timers.enable({ apis: ["setTimeout"] });
    globalThis.location = { origin: "https://nests.test" };
    globalThis.addEventListener = () => {};
    globalThis.WebSocket = class {
      static CONNECTING = 0;
      static OPEN = 1;
      readyState = 1;
      sent = [];
      constructor(url) {
        sockets.push(Object.assign(this, { url }));
      }
      send(text) {
        this.sent.push(JSON.parse(text).type);
      }
      close() {
        this.readyState = 3;
      }
    };
    const listener = {
      since: () => 7,
      onMessage() {},
      onLost: () => calls.push("lost"),
      onGone: () => calls.push("gone"),
    };
    listen("one", listener, leaving.signal);
    sockets[0].onmessage({ data: "{}" });
    return { sockets, calls, leaving, timers: mock.timers };
  }

  test("is opened again after it closes, from the last throw seen", (context) => {
    const { sockets, calls, timers } = listening(context);
    sockets[0].onclose({ code: 1006 });
    timers.tick(400);
    assert.deepEqual([calls, sockets[1].url], [["lost"], "wss://nests.test/api/tables/one/socket?since=7"]);
  });

  test("is pinged after a silence, and given up only if no answer comes", (context) => {
    const { sockets, calls, timers } = listening(context);
    timers.tick(20_000);
    sockets[0].onmessage({ data: "{}" });
    timers.tick(20_000);
    assert.deepEqual([sockets[0].sent, calls], [["ping", "ping"], []]);
    timers.tick(4000);
    assert.deepEqual([sockets[0].readyState, calls], [3, ["lost"]]);
  });

  test("stays closed once the table is deleted", (context) => {
    const { sockets, calls, timers } = listening(context);
    sockets[0].onclose({ code: 4404 });
    timers.tick(60_000);
    assert.deepEqual([calls, sockets.length], [["gone"], 1]);
  });

  test("stays closed once the screen is left", (context) => {
    const { sockets, calls, leaving, timers } = listening(context);
    leaving.abort();
    timers.tick(60_000);
    assert.deepEqual([calls, sockets.length, sockets[0].readyState], [[], 1, 3]);
  });
});
