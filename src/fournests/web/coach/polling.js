/** Waiting for the coach, with a bar that shows how far it has got. */

import { isRefusal } from "../shell/api.js";
import { button } from "../shell/buttons.js";
import { fill, freshId, h } from "../shell/dom.js";
import { errorInWords } from "../shell/notices.js";
import { sleep } from "../shell/time.js";
import { t } from "../shell/words.js";

const WARMING_UP_MS = 3000;
const BUSY_MS = 3000;

/**
 * Asks until there is a result, showing the progress in `place`, and then any failure with a way to try again.
 * @template Result
 * @param {HTMLElement} place
 * @param {string} label
 * @param {() => Promise<{ done: number, total: number, result: Result | null }>} ask
 * @param {AbortSignal} signal
 * @param {(result: Result) => void} onResult Not called once the signal has come.
 */
export async function poll(place, label, ask, signal, onResult) {
  const bar = h("progress", { id: freshId() });
  const note = h("p", { class: "quiet", role: "status" });
  fill(place, h("div", { class: "work" }, h("label", { for: bar.id }, label), bar, note));
  const warming = setTimeout(() => bar.value || fill(note, t("study.warming_up")), WARMING_UP_MS);
  try {
    while (!signal.aborted) {
      const work = await ask().catch(waitIfBusy);
      if (signal.aborted || !work) continue;
      if (work.result !== null) {
        fill(place);
        return onResult(work.result);
      }
      if (work.done) Object.assign(bar, { max: work.total, value: work.done });
      if (work.done) fill(note);
    }
  } catch (error) {
    if (signal.aborted) return;
    const again = button(t("shell.retry"), () => poll(place, label, ask, signal, onResult));
    fill(place, h("div", { class: "work" }, h("p", { role: "alert" }, errorInWords(error)), again));
  } finally {
    clearTimeout(warming);
  }

  /** @param {unknown} error */
  function waitIfBusy(error) {
    if (!isRefusal(error, "too_many_requests")) throw error;
    fill(note, t("study.busy"));
    return sleep(BUSY_MS);
  }
}
