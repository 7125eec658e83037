/** Starts the page and names its screens. */

import { gameScreen } from "./game/screen.js";
import { homeScreen } from "./home/screen.js";
import { replayScreen } from "./library/replay.js";
import { libraryScreen } from "./library/screen.js";
import { newGameScreen } from "./new-game/screen.js";
import { followPreferences } from "./shell/appearance.js";
import { byId } from "./shell/dom.js";
import { startRouter } from "./shell/router.js";
import { loadServer, server } from "./shell/server.js";
import { sleep } from "./shell/time.js";
import { loadLanguage } from "./shell/words.js";

const RETRY_MS = 2000;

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
await reachServer();
startRouter({
  "": homeScreen,
  new: newGameScreen,
  game: gameScreen,
  games: libraryScreen,
  replay: replayScreen,
});
