/** Starts the page with this device in the place of a server. */

import { transport } from "../../web/shell/transport.js";
import { Installation } from "./installation.js";
import { askToPersist, warnUnlessPersistent } from "./persistence.js";
import { Python } from "./python.js";
import { answer } from "./transport.js";

/** @type {Installation} */
const installation = new Installation(() => python.isIdle);
const python = new Python(() => installation.downloaded());
/** The first request that needs Python tries again, and says what is wrong. */
const startPython = () => python.start().catch(() => {});

transport.fetch = async (path, options) => {
  const response = await answer(python, path, options);
  // All of a family's games may come this way, with none of them opened.
  if (response.ok && options.method === "POST" && path === "/api/archive") askToPersist();
  return response;
};
transport.openSocket = (path) => {
  askToPersist();
  return python.openSocket(path);
};
addEventListener("hashchange", warnUnlessPersistent);

// On a first visit, the first screens have the network to themselves.
if (installation.isInstalled) startPython();
await import("../../web/main.js").catch((error) => {
  dispatchEvent(new Event(error instanceof SyntaxError ? "too-old" : "not-loaded"));
  throw error;
});
startPython();
installation.review();
warnUnlessPersistent();
