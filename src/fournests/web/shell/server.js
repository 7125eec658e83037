/** What the server offers, and who we are to it. Loaded before the first screen. */

/** @import { Session, Setup } from "../types.js" */

import { get } from "./api.js";

export const server = /** @type {{ setup: Setup, session: Session }} */ ({});

export async function loadServer() {
  [server.setup, server.session] = await Promise.all([get("/api/setup"), get("/api/session")]);
}

export async function refreshSession() {
  server.session = await get("/api/session");
}
