/** What the page's modules ask of a browser and of the server, for tests that run in Node. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import { server } from "../../src/fournests/web/shell/server.js";
import { loadLanguage } from "../../src/fournests/web/shell/words.js";

const CATALOGUES = new URL("../../src/fournests/text/languages/", import.meta.url);
export const LANGUAGES = Object.fromEntries(
  readdirSync(CATALOGUES).map((file) => [file.split(".")[0], file]),
);

function storage() {
  const stored = new Map();
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    clear: () => stored.clear(),
  };
}

Object.defineProperties(globalThis, {
  localStorage: { value: storage() },
  sessionStorage: { value: storage() },
  navigator: { value: { languages: [] } },
  document: {
    value: Object.assign(new EventTarget(), {
      documentElement: {},
      hidden: false,
      getElementById: () => null,
    }),
  },
  location: { value: { hash: "" }, writable: true },
  matchMedia: { value: () => ({ matches: false }) },
});

export function catalogueOf(code) {
  return JSON.parse(readFileSync(new URL(`${code}.json`, CATALOGUES)));
}

/** As a browser with these languages would. */
export async function useLanguage(...tags) {
  navigator.languages = tags;
  globalThis.fetch = async (path) => Response.json(catalogueOf(path.split("/").at(-1)));
  await loadLanguage(LANGUAGES);
}

/** The real boards, presets and lengths. It needs the project's `python` on the PATH. */
export function loadSetup() {
  const program = `from fournests.table.setup import setup
from fournests.table.shapes.base import to_json
print(to_json(setup()))`;
  server.setup = JSON.parse(execFileSync("python", ["-X", "utf8", "-c", program]));
  return server.setup;
}

/** Answers the coming requests in turn, and gives the list into which they go. An error is a network's failure. */
export function answerWith(...answers) {
  const requests = [];
  globalThis.fetch = async (path, { body }) => {
    requests.push({ path, body: body && JSON.parse(body) });
    const answer = answers.shift();
    if (answer instanceof Error) throw answer;
    return answer instanceof Response ? answer : Response.json(answer);
  };
  return requests;
}

export const refusal = (status, code) => Response.json({ code, message: code }, { status });

/** Lets every promise that needs no timer run to its end. */
export const settled = () => new Promise(setImmediate);

/** Runs mocked timers for so long, with all the promises between them. */
export async function pass(timers, ms) {
  await settled();
  for (let left = ms; left > 0; left -= 50) {
    timers.tick(Math.min(left, 50));
    await settled();
  }
}

export const choice = (origin, target) => ({
  move: { seat: 0, origin, target },
  action: { type: "step", origin, target },
});

export const seat = (number, more) => ({
  seat: number,
  colour: ["red", "blue", "yellow", "green"][number],
  player: "human",
  name: "",
  mine: false,
  votes: [],
  ...more,
});

/** Red is played from this browser, against a computer. */
export const table = (more) => ({
  id: "one",
  version: 1,
  since: 0,
  status: "playing",
  turn: 0,
  held_by: null,
  deadline: null,
  seats: [seat(0, { mine: true }), seat(2, { player: "careful" })],
  rules: { switches: { dice: 2 } },
  options: {},
  events: [],
  actions: [],
  choices: [],
  contributions: [],
  ...more,
});

export const event = (id, number, more) => ({
  id,
  throw: number,
  type: "step",
  seat: 0,
  starts: null,
  ...more,
});
