/** The steps on offer, and how far the player has got in picking one. */

import { markersFor, targetsFrom } from "./markers.js";

/** @import { Choice } from "../../types.js" */

/**
 * @typedef {object} Handlers Places are in the mover's progress.
 * @property {(choices: Choice[]) => void} [onChoose] Several choices share their origin and their target.
 * @property {(origin: number, target: number | null) => void} [onRefuse]
 * @property {(origin: number | null) => void} [onSelect]
 *
 * @typedef {{ origin: number, target: number | null }} Way A pawn, and perhaps one of its targets.
 * @typedef {ReturnType<typeof createSelection>} Selection
 */

/**
 * @param {Handlers} handlers
 * @param {() => void} onChange
 */
export function createSelection(handlers, onChange) {
  const state = {
    /** @type {Choice[]} */
    choices: [],
    /** @type {number | null} The pawn in hand. */
    origin: null,
    /** @type {Way | null} Under the mouse, or under a dragged pawn. */
    hovered: null,
    /** @type {Choice | null} */
    previewed: null,
  };

  const origins = () => [...new Set(state.choices.map(({ move }) => move.origin))];

  /** The only pawn that can move is always in hand. */
  const atRest = () => (origins().length === 1 ? origins()[0] : null);

  /** The handlers are told last, since they may well call back.
   * @type {(change: Partial<typeof state>) => void} */
  function update(change) {
    const before = state.origin;
    Object.assign(state, change);
    state.origin ??= atRest();
    onChange();
    if (state.origin !== before) handlers.onSelect?.(state.origin);
  }

  return {
    /** @type {Readonly<typeof state>} */
    state,
    origins,
    markers: () => markersFor(state.choices, state.origin),
    /** @type {(origin: number) => number[]} */
    targetsFrom: (origin) => targetsFrom(state.choices, origin),
    /** @type {() => number | undefined} */
    seat: () => state.choices[0]?.move.seat,
    /** @type {(choices: Choice[]) => void} */
    offer: (choices) => update({ choices, origin: null, hovered: null, previewed: null }),
    /** @type {(origin: number | null) => void} */
    select: (origin) => update({ origin: origins().find((each) => each === origin) ?? null, hovered: null }),
    /** @type {(hovered: Way | null) => void} */
    hover(hovered) {
      if (hovered?.origin === state.hovered?.origin && hovered?.target === state.hovered?.target) return;
      // The mouse outranks the preview of a button that merely still has the focus.
      update({ hovered, previewed: hovered === null ? state.previewed : null });
    },
    /** @type {(previewed: Choice | null) => void} */
    preview: (previewed) => update({ previewed }),
    /** @type {(origin: number, target: number) => void} */
    commit(origin, target) {
      update({ hovered: null });
      handlers.onChoose?.(
        state.choices.filter(({ move }) => move.origin === origin && move.target === target),
      );
    },
    /** @type {(origin: number, target: number | null) => void} */
    refuse: (origin, target) => handlers.onRefuse?.(origin, target),
  };
}
