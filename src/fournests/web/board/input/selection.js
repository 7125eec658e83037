/** The steps on offer, and how far the player has got in picking one. */

/** @import { Choice } from "../../types.js" */

/**
 * @typedef {object} Handlers Places are in the mover's progress.
 * @property {(choices: Choice[]) => void} [onChoose] Several choices share their origin and their target.
 * @property {(origin: number, target: number | null) => void} [onRefuse]
 * @property {(origin: number | null) => void} [onSelect]
 * @property {(choices: Choice[] | null) => void} [onArm] A target waits for a second tap, or no longer does.
 *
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
    /** @type {number | null} */
    origin: null,
    /** @type {number | null} The target that a second tap would take. */
    armed: null,
    /** @type {number | null} The pawn or target under the mouse, or under a dragged pawn. */
    hovered: null,
    /** @type {Choice | null} */
    previewed: null,
  };

  const origins = () => [...new Set(state.choices.map(({ move }) => move.origin))];

  /** @type {(origin: number | null) => Choice[]} */
  const choicesFrom = (origin) => state.choices.filter(({ move }) => move.origin === origin);

  /** @type {(target: number) => Choice[]} */
  const choicesTo = (target) => choicesFrom(state.origin).filter(({ move }) => move.target === target);

  /** The handlers are told last, since they may well call back.
   * @type {(change: Partial<typeof state>) => void} */
  function update(change) {
    const before = { ...state };
    const { origin, armed } = Object.assign(state, change);
    onChange();
    if (armed !== before.armed) handlers.onArm?.(armed === null ? null : choicesTo(armed));
    if (origin !== before.origin) handlers.onSelect?.(state.origin);
  }

  return {
    /** @type {Readonly<typeof state>} */
    state,
    origins,
    choicesFrom,
    targets: () => choicesFrom(state.origin).map(({ move }) => move.target),
    /** @type {() => number | undefined} */
    seat: () => state.choices[0]?.move.seat,
    /** @type {(choices: Choice[]) => void} */
    offer(choices) {
      const [first, ...others] = new Set(choices.map(({ move }) => move.origin));
      const origin = others.length ? null : (first ?? null);
      update({ choices, origin, armed: null, hovered: null, previewed: null });
    },
    /** @type {(origin: number | null) => void} */
    select: (origin) => update({ origin: choicesFrom(origin).length ? origin : null, armed: null }),
    /** The only pawn that can move stays selected: a player who taps it first means to pick it up. */
    deselect: () => update({ origin: origins().length === 1 ? origins()[0] : null, armed: null }),
    /** @type {(armed: number | null) => void} */
    arm: (armed) => update({ armed }),
    /** @type {(place: number | null) => void} */
    hover(place) {
      const matters = state.choices.some(({ move }) => move.origin === place || move.target === place);
      const hovered = matters ? place : null;
      if (hovered === state.hovered) return;
      // The mouse outranks the preview of a button that merely still has the focus.
      update({ hovered, previewed: hovered === null ? state.previewed : null });
    },
    /** @type {(previewed: Choice | null) => void} */
    preview: (previewed) => update({ previewed }),
    /** @type {(target: number) => void} */
    commit(target) {
      const chosen = choicesTo(target);
      update({ armed: null, hovered: null });
      handlers.onChoose?.(chosen);
    },
    /** @type {(origin: number, target: number | null) => void} */
    refuse(origin, target) {
      update({ armed: null });
      handlers.onRefuse?.(origin, target);
    },
  };
}
