/** What the app says of itself: its download, a wait for Python, and what the browser would not keep. */

import { iconButton } from "../../web/shell/buttons.js";
import { byId, h } from "../../web/shell/dom.js";
import { announce } from "../../web/shell/notices.js";
import { hasWording, t } from "../../web/shell/words.js";

/** A shorter wait needs no word. */
const PATIENCE_MS = 600;
const TOLD_MS = 5000;

const bar = h("progress");
const label = h("span");
// It lies in a live region, which would say its end a second time.
const badge = h("label", { id: "download", hidden: true, "aria-live": "off" }, label, bar);
let hiding = 0;

/** @param {number | null} share Of the first download; null once there is nothing to show. */
export function showDownload(share) {
  if (!hasWording("app.downloading")) return;
  clearTimeout(hiding);
  if (!badge.isConnected) byId("notices").append(badge);
  badge.hidden = share === null;
  label.textContent = t("app.downloading");
  bar.hidden = false;
  bar.value = share ?? 0;
}

export function showInstalled() {
  showDownload(1);
  label.textContent = t("app.installed");
  bar.hidden = true;
  announce(t("app.installed"));
  hiding = setTimeout(() => showDownload(null), TOLD_MS);
}

/** @param {Promise<unknown>} until */
export function showWaiting(until) {
  const timer = setTimeout(() => {
    if (hasWording("app.waiting") && !document.getElementById("waiting"))
      byId("notices").append(h("p", { id: "waiting", class: "notice", role: "status" }, t("app.waiting")));
  }, PATIENCE_MS);
  const end = () => {
    clearTimeout(timer);
    document.getElementById("waiting")?.remove();
  };
  until.then(end, end);
}

/**
 * At the top of the first screen and of Your games, where it covers nothing.
 * @param {string} key
 * @param {boolean} applies
 * @param {() => void} [onDismiss]
 */
export function showWarning(key, applies, onDismiss) {
  const shown = document.getElementById(key);
  if (!applies || !["", "#/", "#/games"].includes(location.hash)) return shown?.remove();
  if (shown || !hasWording(key)) return;
  const dismiss = () => {
    warning.remove();
    onDismiss?.();
  };
  const close = onDismiss && iconButton("close", t("common.dismiss"), dismiss);
  const warning = h("div", { id: key, class: "notice warning", role: "status" }, h("p", {}, t(key)), close);
  byId("main").before(warning);
}
