/** The owner's dialog for letting other devices in. */

import { button } from "../shell/buttons.js";
import { copyable } from "../shell/copy.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { oneAtATime } from "../shell/notices.js";
import { qrCode } from "../shell/qr.js";
import { changeSettings, followAddresses, server } from "../shell/server.js";
import { t } from "../shell/words.js";

export async function openLanDialog() {
  if (!server.session.fixed_host) await changeSettings({ open_to_network: true });
  const { fixed_host } = server.session;
  const close = oneAtATime(async () => {
    await changeSettings({ open_to_network: false });
    dialog.close();
  });
  const links = h("div", { class: "contents" });
  const draw = () =>
    fill(
      links,
      h("p", {}, t(server.session.addresses.length ? "network.about" : "error.no_network")),
      ...server.session.addresses.flatMap((address) => [
        qrCode(address, t("network.qr", { address })),
        copyable(address, t("network.copy")),
      ]),
    );
  draw();
  followAddresses(links, draw);
  const dialog = openDialog(t("network.title"), [
    links,
    h("p", { class: "quiet" }, t(fixed_host ? "network.fixed" : "network.stays_open")),
    !fixed_host && button(t("network.close"), close),
  ]);
}
