/** All of one's games in a file: saving it, importing it, and saying what came of either. */

/** @import { ArchiveImported, Imported } from "../types.js" */

import { ApiError, upload } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { downloadButton } from "../shell/download.js";
import { errorInWords } from "../shell/notices.js";
import { dateAndTime, t } from "../shell/words.js";

const PATH = "/api/archive";
const MOST_NAMED = 20;
/** Where a zip's first header has the size of its file and the length of its name, and where it ends. */
const HEADER = { size: 18, nameLength: 26, end: 30 };

export function saveAllButton() {
  return downloadButton(t("archive.save"), PATH, async (file) => {
    const { games, left_out } = await indexOf(file);
    const dates = left_out.map(({ played_at }) => dateAndTime(played_at));
    openDialog(t("archive.save"), [
      h("p", {}, t("archive.saved", { count: games.length, file: file.name })),
      dates.length > 0 && named(t("archive.unsaved", { count: dates.length }), dates),
    ]);
  });
}

/** @param {File} file */
export async function isArchive(file) {
  return (await file.slice(0, 2).text()) === "PK";
}

/**
 * @param {File} file
 * @param {() => Promise<void>} refresh Shows the games that have come.
 */
export async function importArchive(file, refresh) {
  /** @type {ArchiveImported} */
  const { games, house_rules } = await upload(PATH, file);
  await refresh();
  const parts = [...outcome(t("games.title"), games), ...outcome(t("house.title"), house_rules)];
  openDialog(t("games.import"), parts.length ? parts : [h("p", {}, t("archive.empty"))]);
}

/**
 * A fresh archive begins with its index, uncompressed.
 * @param {File} file
 * @returns {Promise<{ games: unknown[], left_out: { played_at: string }[] }>}
 */
async function indexOf(file) {
  const header = new DataView(await file.slice(0, HEADER.end).arrayBuffer());
  const start = HEADER.end + header.getUint16(HEADER.nameLength, true);
  return JSON.parse(await file.slice(start, start + header.getUint32(HEADER.size, true)).text());
}

/** @type {(title: string, imported: Imported) => HTMLElement[]} */
function outcome(title, { failed, ...counts }) {
  /** @type {Map<string, string[]>} */
  const byCause = new Map();
  for (const { name, played_at, problem } of failed) {
    const cause = errorInWords(new ApiError(problem));
    const label = [played_at && dateAndTime(played_at), name].filter(Boolean).join(" · ");
    byCause.set(cause, [...(byCause.get(cause) ?? []), label || "?"]);
  }
  const lines = Object.entries({ ...counts, failed: failed.length })
    .filter(([, count]) => count)
    .map(([what, count]) => h("p", {}, t(`archive.count.${what}`, { count })));
  const causes = [...byCause].map(([cause, labels]) => named(cause, labels));
  return lines.length ? [h("h3", {}, title), ...lines, ...causes] : [];
}

/** @type {(cause: string, labels: string[]) => HTMLElement} */
function named(cause, labels) {
  const more = labels.length > MOST_NAMED ? [t("archive.more", { count: labels.length - MOST_NAMED })] : [];
  const items = [...labels.slice(0, MOST_NAMED), ...more].map((label) => h("li", {}, label));
  return h("div", { class: "not-moved" }, h("p", {}, cause), h("ul", {}, items));
}
