/** Line icons on a 24-unit grid. */

const SVG = "http://www.w3.org/2000/svg";
const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const FACE = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const EYES = "M9 9.5v.6M15 9.5v.6";

const PATHS = {
  tick: "M5 13l4.5 4.5L19 7",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  close: "M6 6l12 12M18 6L6 18",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  rules: "M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  more: "M11 5a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 19a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  add: "M12 5v14M5 12h14",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 18h2",
  export: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  import: "M12 15V4M8 8l4-4 4 4M5 20h14",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  analyse: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  bulb: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.4v.1",
  flag: "M6 21V4h12l-3 4 3 4H6",
  shield: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM9 12l2 2 4-4",
  keys: "M3 6h18v12H3zM8 14.5h8M7 10h.1M12 10h.1M17 10h.1",
  place: "M12 21c-4-4-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7-7 11M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  info: `${FACE}M12 11v5M12 8v.1`,
  people:
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19c0-6.5 12-6.5 12 0M15.5 5.2a3 3 0 0 1 0 5.6M18 14.6c1.8.7 3 2.1 3 4.4",
  enter: "M14 4h6v16h-6M4 12h11m-4-4l4 4-4 4",
  leave: "M10 4H4v16h6M9 12h11m-4-4l4 4-4 4",
  swap: "M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  computer: "M4 5h16v11H4zM12 16v4M8 20h8",
  hello: `${FACE}${EYES}M8 14c2 3 6 3 8 0`,
  good_luck:
    "M12 11V6.5A4 4 0 1 0 7.5 11h9A4 4 0 1 0 12 6.5M7.5 11a4 4 0 1 0 4.5 4.5A4 4 0 1 0 16.5 11M12 11v11",
  well_played: "M3 11h4v9H3zM7 11l4-7c3 0 2.5 3 2 5.5h5.5c1.5 0 2.2 1 1.9 2.3l-1.6 6.5c-.3 1-1 1.7-2 1.7H7",
  wow: `${FACE}${EYES}M10 15a2 2.2 0 1 0 4 0 2 2.2 0 1 0-4 0`,
  ouch: `${FACE}M8 8.3l2 1.5-2 1.5M16 8.3l-2 1.5 2 1.5M8 16l2-1.3 2 1.3 2-1.3 2 1.3`,
  sorry: `${FACE}${EYES}M9 16c1.5-2 4.5-2 6 0`,
  thanks: "M12 20C-2 11 6 0 12 8c6-8 14 3 0 12",
  good_game: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "icon");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return picture;
}
