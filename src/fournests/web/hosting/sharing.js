/** Starting and stopping the tunnel that lets invited people in from the internet. */

/** @import { Session } from "../types.js" */

import { send } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { followAddresses, refreshSession, server } from "../shell/server.js";
import { sleep } from "../shell/time.js";
import { t } from "../shell/words.js";

const CHECK_MS = 500;

/** @param {Session["sharing"]} sharing Whether it was wanted, and is not there. */
export const hasStopped = (sharing) => ["missing", "failed", "dropped"].includes(sharing?.state ?? "");

/** What sharing exposes, how it is doing, and its button.
 * @param {() => void} [onChange] */
export function sharingControls(onChange = () => {}) {
  const status = h("div", { role: "status" });
  const isOn = () => ["starting", "on"].includes(server.session.sharing?.state ?? "");
  const change = oneAtATime(async () => {
    server.session = await send(isOn() ? "DELETE" : "POST", "/api/owner/tunnel");
    // Not awaited, so that a start that hangs can be stopped. If this fails, the slower check goes on.
    follow().catch(() => {});
  });
  async function follow() {
    for (draw(); server.session.sharing?.state === "starting"; draw()) {
      await sleep(CHECK_MS);
      await refreshSession();
    }
    onChange();
  }
  const toggle = button("", change, { kind: "primary" });
  function draw() {
    const { state = "off", url, said } = server.session.sharing ?? {};
    fill(
      status,
      h("p", {}, h("b", {}, t(`share.${state}`, { address: url ?? "" }))),
      said && h("code", { lang: "en" }, said),
    );
    toggle.textContent = t(isOn() ? "network.close" : "share.start");
  }
  draw();
  followAddresses(status, draw);
  return [h("p", {}, t("share.about")), status, toggle];
}

/** @param {() => void} onChange */
export function openSharing(onChange) {
  openDialog(t("share.title"), sharingControls(onChange));
}
