/** Wording from the language's catalogue, which the engine shares. */

/** @import { Params, Text } from "../types.js" */

import { get } from "./api.js";
import { preferences } from "./preferences.js";

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60 };
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {Record<string, string>} */
let catalogue = {};
let language = "en";
let plurals = new Intl.PluralRules(language);
/** @type {Record<string, string>} By the key of a colour: who plays it on this screen. */
let players = {};

/**
 * Takes up the chosen language, or else the first of the browser's that there is.
 * @param {Record<string, string>} available
 */
export async function loadLanguage(available) {
  const wanted = [preferences.language, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  const code = wanted.find((each) => Object.hasOwn(available, each)) ?? "en";
  const fetched = async (/** @type {string} */ each) => [each, await get(`/api/languages/${each}`)];
  // With no network, the app has only the languages that it has been used in.
  [language, catalogue] = await fetched(code).catch(() => fetched("en"));
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
}

/** @param {Record<string, string>} names By colour. The engine's sentences then say these in its place. */
export function callPlayers(names) {
  players = Object.fromEntries(Object.entries(names).map(([colour, name]) => [`colour.${colour}`, name]));
}

/** @param {string} colour */
export function playerOf(colour) {
  return players[`colour.${colour}`] ?? t(`colour.${colour}`);
}

/**
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const form = () => catalogue[`${key}.${plurals.select(Number(params.count))}`] ?? catalogue[`${key}.other`];
  const wording = catalogue[key] ?? form() ?? key;
  return wording.replace(/\{(\w+)\}/g, (_, name) => {
    const part = params[name];
    return typeof part === "object" ? say(part) : String(part);
  });
}

/** @param {Text} text */
export function say(text) {
  return players[text.key] ?? t(text.key, text.params);
}

/**
 * The engine leaves the full stop off most of its reasons.
 * @param {Text} text
 */
export function sentence(text) {
  const words = say(text);
  return /[.?!।]$/.test(words) ? words : t("join.full_stop", { text });
}

/**
 * A name in Hebrew or Arabic would draw the numbers and names beside it into its own direction.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} key */
export function hasWording(key) {
  return key in catalogue;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(language).format(items);
}

/** @param {string[]} items At least one. */
export function withCommas(items) {
  return items.reduce((first, second) => t("join.comma", { first, second }));
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function numeral(value, decimals = 0) {
  return value.toLocaleString(language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {string} timestamp */
export function dateAndTime(timestamp) {
  // The order of day and month goes by the country, which the catalogue's code leaves out.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return new Date(timestamp).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} seconds Is given in the largest unit of which it holds a whole one. */
export function duration(seconds) {
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, each]) => seconds >= each) ?? ["second", 1];
  return (seconds / size).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 1,
  });
}

/** @param {string} timestamp */
export function ago(timestamp) {
  const seconds = Math.max((Date.now() - Date.parse(timestamp)) / 1000, 0);
  const [unit, size] = Object.entries(UNIT_SECONDS).find(([, each]) => seconds >= each) ?? ["second", 1];
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return words.format(-Math.floor(seconds / size), /** @type {Intl.RelativeTimeFormatUnit} */ (unit));
}
