/** Saving files. They come by the transport, which a plain link would go round. */

import { getFile } from "./api.js";
import { busyWith, button } from "./buttons.js";
import { h } from "./dom.js";
import { oneAtATime, showError } from "./notices.js";
import { t } from "./words.js";

/** Safari reads the file only once the person has agreed to save it. */
const KEPT_MS = 300_000;

/** Gives the file, or says why there is none.
 * @param {string} path */
export async function download(path) {
  const file = await getFile(path).catch((error) => showError(error, t("common.not_saved")));
  if (!file) return null;
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return file;
}

/**
 * @param {string} label
 * @param {string} path
 * @param {(file: File) => Promise<void>} [onSaved]
 */
export function downloadButton(label, path, onSaved) {
  const save = oneAtATime(() =>
    busyWith(
      element,
      download(path).then((file) => file && onSaved?.(file)),
    ),
  );
  const element = button(label, save, { icon: "export" });
  return element;
}
