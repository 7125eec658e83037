/** Moving a seat to another device by a private link: making one, and following one. */

/** @import { Feed } from "../game/feed.js" */
/** @import { Route } from "../shell/router.js" */

import { ApiError, isRefusal, send, tablePath } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { loadStyles } from "../shell/styles.js";
import { t } from "../shell/words.js";
import { sharedLink } from "./invitation.js";

/**
 * @param {Feed} feed
 * @param {number} seat If it is this browser's only one, being the host moves with it.
 */
export async function openTransfer(feed, seat) {
  const own = () => feed.table.seats.filter(({ mine }) => mine).map((each) => each.seat);
  const wanted = own().length > 1 ? { seat } : {};
  const { token } = await send("POST", `${tablePath(feed.table.id)}/transfers`, wanted);
  const dialog = openDialog(t("online.transfer"), [
    h("p", {}, t("transfer.about")),
    sharedLink(`seat/${token}`),
  ]);
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  feed.on("table", () => own().includes(seat) || dialog.close(), closed.signal);
}

/** @type {Route} It waits for a press, since a messaging app may open a link just to preview it. */
export async function transferScreen({ id: token }) {
  await loadStyles("online/online.css");
  const claim = oneAtATime(async () => {
    try {
      const { id } = await send("POST", "/api/transfers", { token });
      // The link is spent, so Back should not lead to it.
      location.replace(`#/game/${id}`);
    } catch (error) {
      const isSpent = isRefusal(error, "not_found") || isRefusal(error, "invalid_request");
      throw isSpent ? new ApiError({ code: "spent_link", message: "" }) : error;
    }
  });
  const title = t("transfer.title");
  const content = [
    h("p", {}, t("transfer.claim.about")),
    button(t("transfer.claim"), claim, { kind: "primary" }),
  ];
  return { title, element: h("div", { class: "page brief" }, h("h1", {}, title), content) };
}
