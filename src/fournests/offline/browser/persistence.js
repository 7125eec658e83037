/** Asks the browser never to clear the games by itself, and says so if it will not promise that. */

import { recall, remember } from "../../web/shell/storage.js";
import { showWarning } from "./status.js";

let hasAsked = false;

/** Once there is a game to keep, since some browsers put the question to the user. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  remember("mayBeCleared", !(await navigator.storage?.persist?.().catch(() => false)));
  warnUnlessPersistent();
}

export function warnUnlessPersistent() {
  const applies = recall("mayBeCleared", false) && !recall("knowsOfClearing", false);
  showWarning("app.may_be_cleared", applies, () => remember("knowsOfClearing", true));
}
