/** A position's address in the page. */

/** @type {(position: string, dice?: number[]) => string} */
export const analysisPath = (position, dice = []) =>
  [`analyse/${position.replaceAll(" ", "+")}`, dice.join("-")].filter(Boolean).join("/");

/** A link may have been escaped on its way, or damaged, which the server will then point out.
 * @type {(part: string) => string} */
export const positionIn = (part) => new URLSearchParams(`line=${part}`).get("line") ?? "";
