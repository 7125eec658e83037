/** All that the owner of a server sets and looks after. */

/** @import { Route } from "../shell/router.js" */
/** @import { KeptTable, KeptTables } from "../types.js" */

import { openLanDialog } from "../home/lan.js";
import { statusOf } from "../library/listing.js";
import { get, send } from "../shell/api.js";
import { button, checkbox, iconButton, option, shortForm } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h, section } from "../shell/dom.js";
import { downloadButton } from "../shell/download.js";
import { oneAtATime } from "../shell/notices.js";
import { changeSettings, refreshSession, server } from "../shell/server.js";
import { loadStyles } from "../shell/styles.js";
import { ago, dateAndTime, t } from "../shell/words.js";
import { playersOf } from "../table/names.js";
import { sharingControls } from "./sharing.js";

const TABLES = "/api/owner/tables";

/** @type {Route} */
export async function ownerScreen() {
  const [first] = await Promise.all([get(TABLES), refreshSession(), loadStyles("hosting/hosting.css")]);
  const title = t("owner.title");
  const element = h(
    "div",
    { class: "page owner" },
    h("h1", {}, title),
    section("card", t("owner.starting"), whoMayStart()),
    section(
      "card",
      t("share.title"),
      sharingControls(),
      button(t("network.title"), oneAtATime(openLanDialog), { icon: "phone" }),
    ),
    section(
      "card",
      t("owner.backup"),
      h("p", {}, t("owner.backup.about")),
      downloadButton(t("owner.backup.save"), "/api/owner/backup"),
    ),
    section("card", t("owner.tables"), allTables(first)),
  );
  return { title, element };
}

function whoMayStart() {
  const status = h("p", { role: "status" });
  const change = oneAtATime((/** @type {Parameters<typeof changeSettings>[0]} */ settings) =>
    changeSettings(settings).finally(draw),
  );
  const anyone = checkbox(false, (visitors_may_create) => change({ visitors_may_create }));
  const input = h("input", {
    type: "password",
    autocomplete: "new-password",
    maxlength: 100,
    required: true,
  });
  const remove = button(t("owner.password.remove"), () => change({ password: "" }));
  function draw() {
    const { has_password, settings } = server.session;
    anyone.checked = !has_password && Boolean(settings?.visitors_may_create);
    anyone.disabled = has_password;
    remove.hidden = !has_password;
    input.value = "";
    status.textContent = t(has_password ? "owner.password.on" : "owner.password.off");
  }
  draw();
  const form = shortForm(t("owner.password"), input, t("online.save"), (password) => change({ password }));
  return [option(anyone, t("network.may_create")), status, form, remove];
}

/** @param {KeptTables} first */
function allTables(first) {
  let { total, tables } = first;
  const count = h("p", { role: "status", tabindex: -1 });
  const list = h("ul", { class: "kept-tables" });
  const showMore = oneAtATime(async () => {
    /** @type {KeptTables} */
    const next = await get(`${TABLES}?skip=${tables.length}`);
    total = next.total;
    tables = [...tables, ...next.tables.filter(({ id }) => !tables.some((each) => each.id === id))];
    draw();
  });
  const more = button(t("game.menu"), showMore);

  /** @param {KeptTable} table */
  function row({ id, played_at, listing }) {
    const players = listing ? playersOf(listing) : t("record.damaged");
    const remove = oneAtATime(async () => {
      const about = t("games.delete.about", { players, when: dateAndTime(played_at) });
      if (!(await confirmed(t("games.delete.title"), about, t("games.delete")))) return;
      await send("DELETE", `${TABLES}/${encodeURIComponent(id)}`);
      [total, tables] = [total - 1, tables.filter((each) => each.id !== id)];
      draw();
      count.focus();
    });
    const details = [ago(played_at), listing && statusOf(listing)].filter(Boolean).join(" · ");
    const link = h("a", { href: `#/game/${id}` }, h("b", {}, players), h("small", {}, details));
    return h("li", {}, link, iconButton("delete", t("house.delete", { name: players }), remove));
  }

  function draw() {
    count.textContent = t("owner.count", { count: total });
    fill(list, tables.map(row));
    more.hidden = tables.length >= total;
  }
  draw();
  return [count, list, more];
}
