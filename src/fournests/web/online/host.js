/** In the static app, which no other device can reach: what inviting needs, and the way to a host. */

/** @import { Route } from "../shell/router.js" */

import { ApiError } from "../shell/api.js";
import { shortForm } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { keepTyping, recall, remember } from "../shell/storage.js";
import { loadStyles } from "../shell/styles.js";
import { t } from "../shell/words.js";

/** Addresses and names of a local network, which have no certificate. */
const LOCAL = /^([\d.]+|\[.*\]|[^.]+|.*\.(local|lan|home|internal|home\.arpa))$/;

/**
 * The address that was meant, or null if it is none of a web page.
 * @param {string} typed
 */
export function hostAddress(typed) {
  // A link may come with the message around it.
  const text = typed.match(/https?:\/\/\S+#\/[\w/-]+/i)?.[0] ?? typed.replace(/\s+/g, "");
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/#?]|$))/i.test(text);
  try {
    const url = new URL(hasScheme ? text : `http://${text}`);
    if (!["http:", "https:"].includes(url.protocol) || url.username || url.password) return null;
    // A table's short code, typed here by mistake, would pass for a name.
    if (/^\w{3}-\w{3}-\w{3}$/.test(text)) return null;
    if (!hasScheme && !url.port && !LOCAL.test(url.hostname)) url.protocol = "https:";
    return url;
  } catch {
    return null;
  }
}

/** @type {Route} */
export async function hostScreen() {
  await loadStyles("online/online.css");
  const input = h("input", {
    type: "text",
    inputmode: "url",
    value: recall("host", ""),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const forget = keepTyping(input, "host");
  const open = (/** @type {string} */ typed) => {
    const url = hostAddress(typed);
    if (!url) {
      input.focus();
      return showError(new ApiError({ code: "not_an_address", message: "" }));
    }
    // An invitation is for one game, and a seat's or an owner's link is private.
    remember("host", url.origin);
    forget();
    location.assign(url);
  };
  const title = t("host.title");
  const form = shortForm(t("host.address"), input, t("host.open"), open);
  const content = [h("h1", {}, title), h("p", {}, t("host.about")), form];
  return { title, element: h("div", { class: "page brief" }, content) };
}
