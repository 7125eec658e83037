/** A position's address in the page. */

/** A die that is not chosen yet is 0.
 * @type {(position: string, dice?: number[]) => string} */
export const analysisPath = (position, dice = []) =>
  [`analyse/${position.replaceAll(" ", "+")}`, dice.some(Boolean) && dice.join("-")]
    .filter(Boolean)
    .join("/");

/** The dice of a link, with any words around it, or null for other text. The server finds its position.
 * @type {(text: string) => number[] | null} */
export function diceInLink(text) {
  const link = text.replace(/%2F/gi, "/").match(/analyse\/[^/]+(?:\/([0-6](?:\p{Pd}[0-6])?))?/u);
  return link && (link[1]?.match(/\d/g)?.map(Number) ?? []);
}

/** A link may have been escaped on its way, or damaged, which the server will then point out.
 * @type {(part: string) => string} */
export const positionIn = (part) => new URLSearchParams(`line=${part}`).get("line") ?? "";
