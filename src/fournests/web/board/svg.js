/** Small helpers for building SVG. */

/** @import { Point } from "../types.js" */

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** A whole picture. It is hidden from screen readers, since the page says the same in words.
 * @type {(classes: string, viewBox: string, ...children: Node[]) => SVGSVGElement} */
export const picture = (classes, viewBox, ...children) =>
  svg("svg", { class: classes, viewBox, "aria-hidden": "true" }, ...children);

/** @type {(classes: string, ...children: Node[]) => SVGGElement} */
export const group = (classes, ...children) => svg("g", { class: classes }, ...children);

/** @type {(classes: string, d: string) => SVGPathElement} */
export const path = (classes, d) => svg("path", { class: classes, d });

/** @type {(classes: string, centre: Point, radius: number) => SVGCircleElement} */
export const circle = (classes, [cx, cy], r) => svg("circle", { class: classes, cx, cy, r });

/** @type {(classes: string, corners: Point[]) => SVGPolygonElement} */
export const polygon = (classes, corners) => svg("polygon", { class: classes, points: corners.join(" ") });

/** A rectangle about a point.
 * @type {(classes: string, centre: Point, width: number, height: number, rounding: number) => SVGRectElement} */
export const box = (classes, [x, y], width, height, rx) =>
  svg("rect", { class: classes, x: x - width / 2, y: y - height / 2, width, height, rx });

/** Text centred on a point. Browsers disagree on `dominant-baseline`, so it is lowered here.
 * @type {(classes: string, centre: Point, size: number, words: string | number) => SVGTextElement} */
export const text = (classes, [x, y], size, words) =>
  svg(
    "text",
    { class: classes, x, y: y + 0.35 * size, "font-size": size, "text-anchor": "middle" },
    `${words}`,
  );

/** Puts something that was drawn about the origin at a point.
 * @type {(point: Point, child: Node, how?: { scale?: number, degrees?: number }) => SVGGElement} */
export const at = (point, child, { scale = 1, degrees = 0 } = {}) =>
  svg("g", { transform: `translate(${point}) rotate(${degrees}) scale(${scale})` }, child);

/** @type {(radius: number, degrees: number) => Point} */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** @type {(point: Point, degrees: number) => Point} Clockwise about the origin. */
export function turned([x, y], degrees) {
  const [cos, sin] = polar(1, degrees);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The outline of a star about the origin.
 * @type {(radius: number, points?: number, waist?: number) => Point[]} */
export const star = (radius, points = 5, waist = 0.48) =>
  Array.from({ length: 2 * points }, (_, index) =>
    polar(index % 2 ? radius * waist : radius, (index * 180) / points - 90),
  );
