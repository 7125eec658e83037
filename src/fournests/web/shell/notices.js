/** Telling the player things: errors, the state of the connection, and announcements for screen readers. */

import { ApiError } from "./api.js";
import { iconButton } from "./buttons.js";
import { openedDialog } from "./dialog.js";
import { byId, h } from "./dom.js";
import { server } from "./server.js";
import { hasWording, sentence, t } from "./words.js";

const ANNOUNCEMENTS_KEPT = 60;

/**
 * Each announcement is a node of its own, so a later one never replaces one that is still unspoken.
 * @param {string} text
 */
export function announce(text) {
  // All that lies behind a modal dialog is inert, live regions too.
  for (const log of [byId("announcer"), openedDialog()?.querySelector(".announcer")]) {
    if (!log) continue;
    log.append(h("p", {}, text));
    while (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
  }
}

/** @param {unknown} error */
export function errorInWords(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return t("error.unknown");
  }
  const { code, reason, line } = error.problem;
  const cause = reason ? sentence(reason) : t(errorKey(code));
  return line ? t("error.invalid_record_line", { line, message: cause }) : cause;
}

/** @param {string} code The static app has no connection to check, and words of its own for that. */
function errorKey(code) {
  const keys = [...(server.session?.offline ? [`error.${code}.app`] : []), `error.${code}`];
  return keys.find(hasWording) ?? "error.unknown";
}

/**
 * It stays until it is closed, something else is tried, or the screen changes.
 * @param {unknown} error
 * @param {string} [consequence] For a request that the player did not make, and so cannot tell has failed.
 */
export function showError(error, consequence) {
  showProblem("error", [consequence, errorInWords(error)].filter(Boolean).join(" "));
}

/**
 * Why a game is not going on. Unlike any other error, it is over once the game does.
 * @param {unknown} error
 */
export function showStall(error) {
  showProblem("stall", errorInWords(error));
}

export function clearStall() {
  document.getElementById("stall")?.remove();
}

/**
 * The server repeats this for as long as a computer's move cannot be saved, but it is said only once.
 * @param {ApiError} error
 */
export function showHalt(error) {
  const key = `game.halted.${error.problem.code}`;
  const words = hasWording(key) ? t(key) : errorInWords(error);
  if (document.querySelector("#stall > p")?.textContent !== words) showProblem("stall", words);
}

/** An open dialog would hide it, so it goes in there.
 * @type {(id: "error" | "stall", words: string) => void} */
function showProblem(id, words) {
  document.getElementById(id)?.remove();
  for (const other of document.querySelectorAll("#error, #stall"))
    if (other.textContent === words) other.remove();
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { id, class: "notice error", role: "alert" },
    h("p", {}, words),
    iconButton("close", t("common.dismiss"), () => notice.remove()),
  );
  (openedDialog()?.querySelector(".dialog-body") ?? byId("notices")).prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
}

export function clearError() {
  document.getElementById("error")?.remove();
  clearStall();
}

/** @param {boolean} connected */
export function showConnection(connected) {
  const shown = document.getElementById("offline");
  if (!connected) showSlowness(false);
  if (connected) shown?.remove();
  else if (!shown)
    byId("notices").append(
      h(
        "p",
        { id: "offline", class: "notice" },
        t(server.session?.offline ? "shell.restarting" : "shell.reconnecting"),
      ),
    );
}

/** @param {boolean} isSlow Whether an action has long had no answer. The app has a notice of its own. */
export function showSlowness(isSlow) {
  document.getElementById("slow")?.remove();
  if (isSlow && !server.session?.offline && !document.getElementById("offline"))
    byId("notices").append(h("p", { id: "slow", class: "notice" }, t("shell.slow")));
}

/**
 * A handler that ignores calls while an earlier one is at work, and shows what goes wrong.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let busy = false;
  return async (/** @type {Arguments} */ ...given) => {
    if (busy) return;
    busy = true;
    clearError();
    try {
      await work(...given);
    } catch (error) {
      showError(error);
    } finally {
      busy = false;
    }
  };
}
