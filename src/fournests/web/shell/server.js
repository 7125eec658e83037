/** What the server offers, and who we are to it. Loaded before the first screen. */

/** @import { Session, SettingsChange, Setup } from "../types.js" */

import { get, send } from "./api.js";
import { sleep } from "./time.js";

const ADDRESS_CHECK_MS = 10_000;

export const server = /** @type {{ setup: Setup, session: Session }} */ ({});

export async function loadServer() {
  [server.setup, server.session] = await Promise.all([get("/api/setup"), get("/api/session")]);
}

/** @param {SettingsChange} settings Only the owner may. */
export async function changeSettings(settings) {
  server.session = await send("PATCH", "/api/settings", settings);
}

export async function refreshSession() {
  server.session = await get("/api/session");
}

/**
 * This computer's addresses can change while a link to them is shown, or since the page was loaded.
 * @param {Element} element They are followed for as long as it is on the page.
 * @param {() => void} onChange
 */
export async function followAddresses(element, onChange) {
  const reach = () => JSON.stringify([server.session.addresses, server.session.sharing]);
  let shown = reach();
  do {
    await refreshSession().catch(() => {}); // the server may be restarting
    if (shown !== reach()) onChange();
    shown = reach();
    await sleep(ADDRESS_CHECK_MS);
  } while (element.isConnected);
}
