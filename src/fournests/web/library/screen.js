/** Your games: resume, replay, export, import and delete. */

/** @import { Route } from "../shell/router.js" */
/** @import { Listing } from "../types.js" */

import { get, send, tablePath, upload } from "../shell/api.js";
import { busyWith, button, iconButton, linkButton, setIcon } from "../shell/buttons.js";
import { confirmed } from "../shell/dialog.js";
import { fill, freshId, h } from "../shell/dom.js";
import { announce, oneAtATime } from "../shell/notices.js";
import { go, showScreen } from "../shell/router.js";
import { server } from "../shell/server.js";
import { dateAndTime, t } from "../shell/words.js";
import { exportButton } from "../table/dialogs.js";
import { playersOf, rulesName } from "../table/names.js";
import { importArchive, isArchive, saveAllButton } from "./archive.js";
import { playersLine, statusOf } from "./listing.js";

/** @type {Route} */
export async function libraryScreen({ signal }) {
  /** @type {Listing[]} */
  const games = await get("/api/tables");
  const title = t("games.title");
  const heading = h("h1", {}, title);
  const empty = h("p", { class: "card quiet", hidden: games.length > 0 }, t("games.none"));
  const onDeleted = () => {
    empty.hidden = list.childElementCount > 0;
    heading.focus({ preventScroll: true });
    announce(t("games.deleted"));
  };
  const rows = games.map((game) => gameRow(game, onDeleted));
  const list = h("ul", { class: "games" }, rows);
  const note = h("p", { class: "import-note quiet", role: "status" });
  const actions = server.session.may_create && [
    ...importButton(signal, note),
    linkButton(t("new.title"), "#/new", { icon: "add" }),
  ];
  const head = h(
    "div",
    { class: "page-head" },
    heading,
    h("div", { class: "row" }, actions, saveAllButton()),
  );
  return { title, element: h("div", { class: "page" }, head, note, empty, list) };
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} note Says that a long import is going on.
 */
function importButton(signal, note) {
  const input = h("input", { type: "file", hidden: true });
  const importChosen = oneAtATime(async () => {
    const [file] = input.files ?? [];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (!file) return;
    if (!(await isArchive(file)))
      return go(`game/${(await upload("/api/tables/import?keep_real_dice=true", file)).id}`);
    const refresh = async () => (signal.aborted ? undefined : showScreen());
    note.textContent = t("archive.importing");
    await busyWith(choose, importArchive(file, refresh)).finally(() => fill(note));
  });
  input.addEventListener("change", importChosen);
  const choose = button(t("games.import"), () => input.click(), { icon: "import" });
  return [choose, input];
}

/**
 * @param {Listing} game
 * @param {() => void} onDeleted
 */
function gameRow(game, onDeleted) {
  const when = dateAndTime(game.played_at);
  const remove = oneAtATime(async () => {
    const about = t(game.online ? "games.delete.online" : "games.delete.about", {
      players: playersOf(game),
      when,
    });
    if (!(await confirmed(t("games.delete.title"), about, t("games.delete")))) return;
    await send("DELETE", tablePath(game.id));
    row.remove();
    onDeleted();
  });
  const save = exportButton(game.id);
  save.classList.add("bare");
  setIcon(save, "export", t("games.export"));
  const over = game.status === "won" || game.status === "abandoned";
  const actions = [
    linkButton(t(over ? "game.results" : "games.resume"), `#/game/${game.id}`, {
      kind: over ? "" : "primary",
    }),
    ...(game.rolls && (over || !game.online)
      ? [linkButton(t("study.review"), `#/review/${game.id}`, { icon: "chart" })]
      : []),
    ...(game.rolls ? [linkButton(t("games.replay"), `#/replay/${game.id}`, { icon: "play" })] : []),
    save,
    iconButton("delete", t("games.delete"), remove),
  ];
  const id = freshId();
  for (const way of actions) way.setAttribute("aria-describedby", id);
  const details = [rulesName(game, game.rules_name), t("games.throws", { count: game.rolls })].join(" · ");
  const row = h(
    "li",
    { class: "card" },
    h(
      "div",
      { id },
      h("h2", {}, statusOf(game)),
      playersLine(game),
      h("p", { class: "quiet" }, details, " ", h("br"), when),
    ),
    h("div", { class: "row" }, actions),
  );
  return row;
}
