import assert from "node:assert/strict";
import { test } from "node:test";

import { hostAddress } from "../../src/fournests/web/online/host.js";

test("a host's address is understood however it was typed", () => {
  for (const [typed, meant] of [
    [" 192.168.1.20 : 6868 ", "http://192.168.1.20:6868/"],
    ["Laptop.local", "http://laptop.local/"],
    ["localhost:6868/#/join", "http://localhost:6868/#/join"],
    ["Games.Example.org", "https://games.example.org/"],
    ["HTTP://Games.Example.org/#/game/aB-c", "http://games.example.org/#/game/aB-c"],
    ["Join us: https://example.org/#/game/aB_c. Now!", "https://example.org/#/game/aB_c"],
  ])
    assert.equal(hostAddress(typed)?.href, meant);
});

test("what is no web address is not opened", () => {
  const schemes = [
    "javascript:alert(1)",
    "java script:1+1",
    "data:text/html,x",
    "file:///etc",
    "ftp://a.org",
  ];
  for (const typed of ["", "http://", "K7Q-M3X-PDA", "ann@example.org", ...schemes])
    assert.equal(hostAddress(typed), null, typed);
});
