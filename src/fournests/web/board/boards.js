/** The board that a rule set is played on. */

import { server } from "../shell/server.js";

/** @import { RuleSet, StyledBoard } from "../types.js" */

/** @type {(rules: Pick<RuleSet, "board" | "artwork">) => StyledBoard} */
export const boardOf = ({ board, artwork }) => ({ ...server.setup.boards[board], artwork });

/** That of the usual rules.
 * @type {() => StyledBoard} */
export const usualBoard = () => ({ ...server.setup.board, artwork: "nests" });

/** The colour of each seat of the largest board. A smaller board has the first few. */
export const allColours = () => [
  ...new Set(Object.values(server.setup.boards).flatMap(({ colours }) => colours)),
];
