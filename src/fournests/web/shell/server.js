/** What the server offers, and who we are to it. Loaded before the first screen. */

/** @import { Session, Settings, Setup } from "../types.js" */

import { get, send } from "./api.js";

export const server = /** @type {{ setup: Setup, session: Session }} */ ({});

export async function loadServer() {
  [server.setup, server.session] = await Promise.all([get("/api/setup"), get("/api/session")]);
}

/** @param {Partial<Settings>} settings Only the owner may. */
export async function changeSettings(settings) {
  server.session = await send("PATCH", "/api/settings", settings);
}

export async function refreshSession() {
  server.session = await get("/api/session");
}
