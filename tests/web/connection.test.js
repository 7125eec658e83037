import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Feed } from "../../src/fournests/web/game/feed.js";
import { listen } from "../../src/fournests/web/game/socket.js";
import { get, isRefusal, send } from "../../src/fournests/web/shell/api.js";
import { fetchRecent, fetchWhole } from "../../src/fournests/web/table/history.js";
import { answerWith, event, pass, refusal, seat, settled, table } from "./support.js";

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

function fakeSockets(mock) {
  const sockets = [];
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
      this.last = JSON.parse(text);
    }
    close() {
      this.readyState = 3;
    }
  };
  return sockets;
}

describe("a feed with its socket", () => {
  const [A, B, C, D] = [event("a", 0), event("b", 1), event("c", 1), event("d", 2)];
  const THROW = { type: "throw" };
  const ids = (feed) => feed.events.map(({ id }) => id).join("");

  function connected({ mock }) {
    const sockets = fakeSockets(mock);
    document.getElementById = () => ({ remove() {}, append() {} });
    const feed = new Feed(table({ events: [A, B], actions: [THROW] }));
    const tell = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
    feed.connect(new AbortController().signal);
    tell({ ...feed.table, since: 1, events: [B] });
    const change = (version, more) => tell({ type: "change", version, ...more });
    const refuse = (code) => tell({ type: "refusal", request_id: sockets[0].last.request_id, code });
    return { feed, sockets, tell, change, refuse, timers: mock.timers };
  }

  test("takes a change's fields, and adds or replaces events", (context) => {
    const { feed, change } = connected(context);
    change(2, { turn: 2, since: 2, events: [C] });
    assert.deepEqual([ids(feed), feed.table.turn, feed.table.actions], ["abc", 2, [THROW]]);
    change(3, { since: 1, events: [B] });
    assert.equal(ids(feed), "ab");
    change(4, { since: 0, events: [event("z", 0)] });
    assert.equal(ids(feed), "z");
  });

  test("applies a change to what the socket last sent, and not to a reply that overtook it", (context) => {
    const { feed, change } = connected(context);
    feed.receive({ ...feed.table, version: 2, turn: 2, since: 1, events: [B, C] });
    change(3, { since: 2, events: [C, D] });
    assert.deepEqual([ids(feed), feed.table.turn], ["abcd", 0]);
  });

  for (const [doubt, version, more] of [
    ["leaves a gap", 2, { since: 3, events: [event("e", 3)] }],
    ["goes back a version", 0, {}],
  ]) {
    test(`asks for a snapshot after a change that ${doubt}`, (context) => {
      const { feed, sockets, change, timers } = connected(context);
      change(version, more);
      timers.tick(400);
      assert.deepEqual([ids(feed), sockets[0].readyState, sockets.length], ["ab", 3, 2]);
    });
  }

  test("ends an action with the change that lists it, and makes no request", async (context) => {
    const [{ feed, sockets, change }, requests] = [connected(context), answerWith()];
    const acting = feed.act(THROW).then((isDone) => [isDone, feed.table.version]);
    change(2, { done: ["another"] });
    await settled();
    change(3, { done: [sockets[0].last.request_id] });
    assert.deepEqual([await acting, requests], [[true, 3], []]);
  });

  test("passes a refusal on", async (context) => {
    const { feed, refuse } = connected(context);
    const acting = feed.act(THROW);
    refuse("storage_full");
    await assert.rejects(acting, (error) => isRefusal(error, "storage_full"));
  });

  test("sends a stale action again at the version that came before its refusal", async (context) => {
    const [{ feed, sockets, change, refuse }, requests] = [connected(context), answerWith()];
    const acting = feed.act(THROW);
    change(2);
    refuse("stale_version");
    await settled();
    change(3, { done: [sockets[0].last.request_id] });
    assert.deepEqual([await acting, sockets[0].last.version, requests], [true, 2, []]);
  });

  for (const [failure, fail] of Object.entries({
    closes: ({ sockets }) => sockets[0].onclose({ code: 1006 }),
    "stays silent": ({ timers }) => timers.tick(3000),
    "finds the database away": ({ refuse }) => refuse("unavailable"),
  })) {
    test(`sends the same request by the route if the socket ${failure}`, async (context) => {
      const [link, requests] = [connected(context), answerWith(table({ version: 2 }))];
      const acting = link.feed.act(THROW);
      const { type: _type, acknowledge: _acknowledge, ...request } = link.sockets[0].last;
      fail(link);
      assert.deepEqual([await acting, requests.map(({ body }) => body)], [true, [request]]);
    });
  }

  test("does not wait for a silent socket a second time", async (context) => {
    const { feed, sockets, timers } = connected(context);
    answerWith(table({ version: 2 }), table({ version: 3 }));
    await Promise.all([feed.act(THROW), timers.tick(3000)]);
    await feed.act(THROW);
    assert.deepEqual([sockets[0].sent, feed.table.version], [["action", "ping"], 3]);
  });
});

describe("a history", () => {
  const throws = (since, until, name = "") =>
    Array.from({ length: until - since }, (_, index) => event(`${name}${since + index}`, since + index));
  const page = (since, until, version = 1, name = "") => ({
    version,
    until,
    events: throws(since, until, name),
  });
  const latest = (since, more) => table({ since, events: throws(since, since + 1), ...more });
  const { signal } = new AbortController();

  test("of a short game comes with two requests at once, without throws that came after the table", async () => {
    const requests = answerWith(latest(9), page(0, 12, 5));
    const fetching = fetchRecent("one", signal);
    assert.equal(requests.length, 2);
    assert.deepEqual([(await fetching).table.events, requests.length], [throws(0, 10), 2]);
  });

  test("of a long game gives its recent throws first, and the rest behind the play", async () => {
    const requests = answerWith(latest(600), page(0, 256), page(568, 600), page(256, 512), page(512, 601, 2));
    const { table: recent, first } = await fetchRecent("one", signal);
    const feed = new Feed(recent, first, signal);
    assert.deepEqual(feed.events, throws(568, 601));
    const completing = feed.complete();
    feed.receive(latest(601, { version: 2 }));
    await completing;
    assert.deepEqual(feed.events, throws(0, 602));
    assert.deepEqual(
      requests.slice(1).map(({ path }) => path.split("=")[1]),
      ["0", "568", "256", "512"],
    );
  });

  test("of real dice is fetched again if a throw may have been retracted meanwhile", async () => {
    const typed = (version) => latest(300, { version, options: { dice: "typed" } });
    answerWith(
      typed(1),
      page(0, 256, 1, "old"),
      page(256, 300, 9),
      typed(9),
      page(0, 256, 9),
      page(256, 300, 9),
    );
    assert.deepEqual((await fetchWhole("one", signal)).events, throws(0, 301));
  });

  test("is refused if the server goes back meanwhile", async () => {
    answerWith(latest(300, { version: 7 }), page(0, 256, 7), page(256, 280, 6));
    await assert.rejects(fetchWhole("one", signal), (error) => isRefusal(error, "table_changed"));
  });
});

describe("the socket", () => {
  function listening({ mock }) {
    const [sockets, calls, leaving] = [fakeSockets(mock), [], new AbortController()];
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
    assert.deepEqual(
      [calls, sockets[1].url],
      [["lost"], "wss://nests.test/api/tables/one/socket?changes=true&since=7"],
    );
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
