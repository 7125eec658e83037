/** The worker: starts Python, and passes messages between the page and `offline/worker.py`. */

/** @import { FromWorker, ToWorker } from "./python.js" */

import { loadKernel } from "./kernel.js";
import { changes, runOperation } from "./store.js";

const BUILD = new URL("../../", import.meta.url);
const PYODIDE = new URL("pyodide/", BUILD).href;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/** @param {string} path */
async function bytesOf(path) {
  const response = await fetch(new URL(path, BUILD));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

/** Pyodide waits for ever if its WebAssembly does not load, and needs a media type that some hosts lack. */
function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        const headers = { "Content-Type": "application/wasm" };
        const isTyped = !response.ok || response.headers.get("Content-Type") === headers["Content-Type"];
        return await instantiateStreaming(
          isTyped ? response : new Response(response.body, { headers }),
          imports,
        );
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function loadPython() {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${PYODIDE}pyodide.js`),
    import(`${PYODIDE}pyodide.asm.js`),
  ]);
  return Promise.race([failureToInstantiate(), loadPyodide({ indexURL: PYODIDE, createPyodideModule })]);
}

async function start() {
  const [pyodide, ours, kernel] = await Promise.all([
    loadPython(),
    bytesOf("fournests.zip"),
    bytesOf("kernel.wasm").then(loadKernel),
  ]);
  pyodide.unpackArchive(ours, "zip");
  return pyodide.pyimport("fournests.offline.worker").Worker(
    async (/** @type {string} */ name, /** @type {string} */ given) =>
      JSON.stringify(await runOperation(name, ...JSON.parse(given))),
    kernel,
    (/** @type {number} */ id, /** @type {string} */ text) => post({ type: "message", id, text }),
  );
}

/**
 * @param {any} python
 * @param {ToWorker} message
 */
async function handle(python, message) {
  const { id } = message;
  if (message.type === "send") await python.receive(id, message.text);
  if (message.type === "close") await python.close(id);
  if (message.type === "open") {
    await python.serve(id, message.path);
    post({ type: "closed", id });
  }
  if (message.type === "request") {
    const language = message.path.match(/[?&]language=([a-z]+)/)?.[1];
    const wordings = language && (await bytesOf(`api/languages/${language}.json`).catch(() => null));
    if (wordings) python.add_language(language, new TextDecoder().decode(wordings));
    const answer = await python.answer(message.method, message.path, message.body);
    const [ok, content, name] = answer.toJs();
    answer.destroy();
    post({ type: "answer", id, ok, content, name });
  }
}

start().then(
  (python) => {
    changes.onmessage = ({ data }) => python.changed_elsewhere(data);
    self.onmessage = ({ data }) =>
      handle(python, data).catch((error) => post({ type: "failed", id: data.id, cause: String(error) }));
    post({ type: "ready" });
  },
  (error) =>
    post({ type: "failed", cause: String(error), isTooOld: error instanceof WebAssembly.CompileError }),
);
