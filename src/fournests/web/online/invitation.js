/** The ways to a table from another device: a link, its QR code, and a short code. */

/** @import { TableShown } from "../types.js" */

import { hasStopped, openSharing } from "../hosting/sharing.js";
import { button } from "../shell/buttons.js";
import { copyable } from "../shell/copy.js";
import { fill, h } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { qrCode } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { changeSettings, followAddresses, server } from "../shell/server.js";
import { t } from "../shell/words.js";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LAN_HOST = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$|\.local$/;

/**
 * A link that another device can open, or else the way to let other devices in.
 * @param {string} path After `#/`.
 * @param {string} [code] A short code that leads to the same place.
 */
export function sharedLink(path, code) {
  const element = h("div", { class: "shared", tabindex: -1 });
  const openToLan = oneAtATime(async () => {
    await changeSettings({ open_to_network: true });
    draw();
    element.focus();
  });

  function draw() {
    const { addresses, owner, fixed_host, sharing } = server.session;
    const isLocal = THIS_COMPUTER.test(location.hostname);
    const base = new URL(sharing?.url || (isLocal && addresses[0]) || location.origin);
    const link = linkTo(path, base.origin);
    const isLanClosed = isLocal && !addresses.length && !sharing?.url;
    const isNear = isLanClosed || LAN_HOST.test(base.hostname);
    const further = owner && isNear && button(t("share.title"), () => openSharing(draw));
    const trouble = hasStopped(sharing) && h("p", { class: "reason" }, t(`share.${sharing?.state}`));
    if (isLanClosed && owner && !fixed_host)
      return fill(
        element,
        h("p", {}, t("invite.shut")),
        button(t("invite.let_in"), openToLan, { kind: "primary" }),
        trouble,
        further,
      );
    const copy = copyable(link, t("invite.copy"), { clipped: true });
    // Cancelling the sheet is a rejection too, and the link is still there to copy.
    const share = () => navigator.share({ url: link }).catch(() => {});
    if ("share" in navigator) copy.lastElementChild?.before(button(t("invite.share"), share));
    const reach = isLanClosed ? "invite.only_here" : LAN_HOST.test(base.hostname) && "invite.only_home";
    fill(
      element,
      qrCode(link, t("invite.qr")),
      code &&
        h(
          "p",
          { class: "short-code" },
          h("b", { translate: "no" }, code),
          h("small", {}, t("invite.code", { host: base.host })),
        ),
      copy,
      reach && h("p", { class: "quiet" }, t(reach)),
      trouble,
      further,
    );
  }
  draw();
  if (server.session.owner) followAddresses(element, draw);
  return element;
}

/** @param {TableShown} table */
export function invitation({ id, code }) {
  return sharedLink(`game/${id}`, code ?? undefined);
}
