/** Starts the page and names its screens. */

/** @import { Route } from "./shell/router.js" */

import { enableSoundOnGesture } from "./board/sounds.js";
import { homeScreen } from "./home/screen.js";
import { followPreferences } from "./shell/appearance.js";
import { byId } from "./shell/dom.js";
import { watchInputDevice } from "./shell/input.js";
import { startRouter } from "./shell/router.js";
import { loadServer, server } from "./shell/server.js";
import { sleep } from "./shell/time.js";
import { loadLanguage } from "./shell/words.js";

const RETRY_MS = 2000;

/**
 * No other device can reach the static app, so there the ways to an online table lead to a host.
 * @type {(load: () => Promise<Route>, isOnline?: (id: string) => boolean) => () => Promise<Route>}
 */
const orHost =
  (load, isOnline = () => true) =>
  async () => {
    const route = await load();
    if (!server.session.offline) return route;
    const { hostScreen } = await import("./online/host.js");
    return (navigation) => (isOnline(navigation.id) ? hostScreen : route)(navigation);
  };

/** @type {Record<string, () => Promise<Route>>} Loaded on demand, so that the first screen waits for no other. */
const SCREENS = {
  "": async () => homeScreen,
  game: async () => (await import("./game/screen.js")).gameScreen,
  new: orHost(
    async () => (await import("./new-game/screen.js")).newGameScreen,
    (id) => id === "invite",
  ),
  join: orHost(async () => (await import("./online/join.js")).joinScreen),
  seat: orHost(async () => (await import("./online/transfer.js")).transferScreen),
  games: async () => (await import("./library/screen.js")).libraryScreen,
  replay: async () => (await import("./library/replay.js")).replayScreen,
};

/** @type {typeof SCREENS} The owner's and the coach's are fetched only for those who ask for them. */
const SELDOM = {
  owner: async () => (await import("./hosting/screen.js")).ownerScreen,
  review: async () => (await import("./coach/review/screen.js")).reviewScreen,
  analyse: async () => (await import("./coach/editor/screen.js")).editorScreen,
  progress: async () => (await import("./coach/practice/progress.js")).progressScreen,
  puzzles: async () => (await import("./coach/practice/puzzles.js")).puzzlesScreen,
  learn: async () => (await import("./coach/learn/screen.js")).learnScreen,
};

async function reachServer() {
  for (;;) {
    try {
      await loadServer();
      return await loadLanguage(server.setup.languages);
    } catch {
      byId("unreachable").hidden = false;
      await sleep(RETRY_MS);
    }
  }
}

followPreferences();
watchInputDevice();
enableSoundOnGesture();
await reachServer();
await startRouter({ ...SCREENS, ...SELDOM });
// A browser does not retry a module that failed, so the rest are fetched now, while the server is known to be there.
try {
  for (const load of Object.values(SCREENS)) await load();
} catch {
  await reachServer();
  location.reload();
}
