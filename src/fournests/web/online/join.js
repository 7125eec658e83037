/** Finding a table by its short code. */

/** @import { Route } from "../shell/router.js" */

import { ApiError, isRefusal, send } from "../shell/api.js";
import { shortForm } from "../shell/buttons.js";
import { h } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { keepTyping } from "../shell/storage.js";
import { loadStyles } from "../shell/styles.js";
import { t } from "../shell/words.js";

/** @type {Route} */
export async function joinScreen() {
  await loadStyles("online/online.css");
  const input = h("input", {
    type: "text",
    class: "code",
    maxlength: 24,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const forget = keepTyping(input, "code");
  const find = oneAtATime(async (/** @type {string} */ code) => {
    try {
      go(`game/${(await send("POST", "/api/invitations", { code })).id}`);
      forget();
    } catch (error) {
      input.focus();
      const isUnknown = isRefusal(error, "not_found") || isRefusal(error, "invalid_request");
      throw isUnknown ? new ApiError({ code: "unknown_code", message: "" }) : error;
    }
  });
  const title = t("invite.join");
  const form = shortForm(t("invite.code_field"), input, t("invite.find"), find);
  const element = h(
    "div",
    { class: "page brief" },
    h("h1", {}, title),
    h("p", {}, t("invite.join.about")),
    form,
  );
  return { title, element };
}
