/** Shows the screen that the address names, as in `#/game/ID`. */

/** @import { MenuEntry, MenuItem } from "./dialog.js" */

import { get, isRefusal } from "./api.js";
import { button, linkButton, toolButton } from "./buttons.js";
import { closeDialogs, openMenuOf } from "./dialog.js";
import { byId, fill, h } from "./dom.js";
import { clearError, errorInWords, showConnection } from "./notices.js";
import { openSettings } from "./settings.js";
import { sleep } from "./time.js";
import { callPlayers, t } from "./words.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} element With one h1, which takes the focus.
 * @property {string} [heading] For the header, in place of the product's name.
 * @property {HTMLElement} [tool] The one button that the header has room for.
 * @property {() => MenuEntry[]} [menu] All else, behind More.
 * @property {() => void} [start] Called once it is on the page.
 */

/**
 * @typedef {object} Navigation
 * @property {string} id The second part of the address.
 * @property {string[]} rest The parts after that.
 * @property {AbortSignal} signal Says that the screen was left.
 */

/** @typedef {(navigation: Navigation) => Promise<Screen>} Route */

const LOGO = new URL("../icon.svg", import.meta.url).href;
const RETRY_MS = 2000;
const ADDRESS_GAP_MS = 350;

/** @type {Record<string, () => Promise<Route>>} */
let routes = {};
let navigation = new AbortController();
let notedAt = -Infinity;
let noting = 0;

/** @param {typeof routes} named By the first part of the address. */
export function startRouter(named) {
  routes = named;
  addEventListener("hashchange", showScreen);
  return showScreen();
}

/** @param {AbortSignal} signal */
async function showWhenReachable(signal) {
  let reached = false;
  while (!reached && !signal.aborted) {
    await sleep(RETRY_MS);
    reached = await get("/api/session").then(Boolean, () => false);
  }
  if (!signal.aborted) showScreen();
}

/** @param {string} path */
export function go(path) {
  location.hash = `#/${path}`;
}

/**
 * The whole address of a screen, to be shared.
 * @param {string} path
 * @param {string} [origin]
 */
export function linkTo(path, origin = location.origin) {
  return `${origin}${location.pathname}#/${path}`;
}

/**
 * Keeps the address true to a screen that changes. Browsers refuse a flood of these, Safari with an error
 * after 100 in 30 seconds, so of several in quick succession the last waits for its turn.
 * @param {string} path
 */
export function noteAddress(path) {
  const { hash } = location;
  const note = () => {
    if (location.hash !== hash) return;
    notedAt = performance.now();
    history.replaceState(null, "", `#/${path}`);
  };
  const wait = notedAt + ADDRESS_GAP_MS - performance.now();
  clearTimeout(noting);
  if (wait > 0) noting = setTimeout(note, wait);
  else note();
}

export async function showScreen() {
  clearTimeout(noting);
  navigation.abort();
  navigation = new AbortController();
  const { signal } = navigation;
  const [, name = "", id = "", ...rest] = location.hash.split("/");
  callPlayers({});
  closeDialogs();
  clearError();
  showConnection(true);
  const screen = Object.hasOwn(routes, name)
    ? await routes[name]()
        .then((route) => route({ id, rest, signal }))
        .catch((error) => {
          if (signal.aborted) return failure("");
          if (isRefusal(error, "unreachable")) showWhenReachable(signal);
          return failure(errorInWords(error));
        })
    : failure(t("error.no_such_page"));
  if (!signal.aborted) present(screen);
}

/**
 * Also for a screen that gives way to another at the same address, as a lobby does to its game.
 * @param {Screen} screen
 */
export function present(screen) {
  setTitle(screen.title);
  fill(byId("header"), header(screen));
  fill(byId("main"), screen.element);
  fill(byId("announcer"));
  scrollTo(0, 0);
  const heading = screen.element.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  screen.start?.();
}

/** @param {string} screen */
export function setTitle(screen) {
  const product = t("shell.product");
  document.title = screen === product ? product : t("shell.title", { screen, product });
}

/** @param {Screen} screen */
function header({ heading, tool, menu }) {
  const logo = h("img", { src: LOGO, alt: heading ? t("shell.product") : "", width: 28, height: 28 });
  /** @type {MenuItem} */
  const settings = { label: t("settings.title"), icon: "settings", run: () => openSettings(showScreen) };
  const last = menu
    ? toolButton("more", t("game.menu"), () => openMenuOf(t("game.menu"), [settings, ...menu()]))
    : toolButton(settings.icon, settings.label, settings.run);
  return [
    h(
      "a",
      { class: "brand", href: "#/" },
      logo,
      h("span", { class: "clipped" }, heading ?? t("shell.product")),
    ),
    h("div", { class: "tools" }, tool, last),
  ];
}

/**
 * @param {string} explanation
 * @returns {Screen}
 */
function failure(explanation) {
  const title = t("shell.failed");
  const actions = [
    linkButton(t("shell.go_home"), "#/", { kind: "primary" }),
    button(t("shell.retry"), showScreen),
  ];
  const content = [h("h1", {}, title), h("p", {}, explanation), h("div", { class: "row" }, actions)];
  return { title, element: h("div", { class: "page" }, content) };
}
