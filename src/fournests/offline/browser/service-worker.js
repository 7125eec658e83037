/**
 * Keeps one build on the device, whole or not at all, and serves it with no network.
 *
 * A build's files lie in a folder named by their hash, so a page can only ever load those of its own.
 * The cache named by the site has two pages: the `latest` build's, and the `chosen` one, which is served.
 * `installation.js` chooses between games, so any build's worker can serve any other build, and an
 * update's worker just waits until the app is closed. It must not `skipWaiting`: if a page is fetching,
 * Chromium puts the change off until the next reload, which then hangs.
 *
 * `fournests site` puts `BUILD` before this text.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** Also the name of its cache, and of the lock that its pages hold. */
const OWN = `${SITE}${BUILD.folder}/`;
const AT_ONCE = 6;
const progress = new BroadcastChannel(SITE);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(check(event.ports[0], event.data)));

worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const isPage = mode === "navigate" && /^(index\.html)?([?#]|$)/.test(url.slice(SITE.length));
  event.respondWith(isPage ? page("chosen") : serve(event.request));
});

async function install() {
  await download();
  const pages = await caches.open(SITE);
  await pages.put(`${SITE}latest`, ownPage());
  if (!(await pages.match(`${SITE}chosen`))) await pages.put(`${SITE}chosen`, ownPage());
  progress.postMessage("installed");
}

function ownPage() {
  return new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} which */
async function page(which) {
  const kept = await caches.match(SITE + which, { cacheName: SITE });
  // Without its address, so that the browser keeps the one that was asked for.
  return kept ? new Response(kept.body, { headers: kept.headers }) : ownPage();
}

/** @param {Request} request */
async function serve(request) {
  // A tab that is in a game may still be on an earlier build.
  const kept = (await caches.match(request.url, { cacheName: OWN })) ?? (await caches.match(request.url));
  if (kept) return kept;
  const language = BUILD.files.find(({ path }) => SITE + path === request.url)?.language;
  if (language) await download(language).catch(() => {});
  return (await caches.match(request.url)) ?? fetch(request);
}

/**
 * Mends what the browser has cleared, and answers with the build if it is whole.
 * @param {MessagePort} port
 * @param {string | null} language The page's.
 */
async function check(port, language) {
  try {
    if (!worker.registration.waiting) await worker.clients.claim();
    await download(language);
    port.postMessage(OWN);
  } catch {
    return port.postMessage(null);
  }
  const { held = [] } = await navigator.locks.query();
  const [builds, chosen] = [await keptBuilds(), await (await page("chosen")).text()];
  if (worker.registration.installing) return;
  for (const earlier of builds.slice(0, builds.indexOf(OWN)))
    if (!held.some(({ name }) => name === earlier) && !chosen.includes(earlier.slice(SITE.length)))
      await caches.delete(earlier);
}

/** The earliest first. Other apps may share the origin. */
async function keptBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(`${SITE}app-`));
}

/** English, and those that any build on this device has. */
async function languagesInUse() {
  const kept = await Promise.all((await keptBuilds()).map(async (name) => (await caches.open(name)).keys()));
  return ["en", ...kept.flat().flatMap(({ url }) => url.match(/\/languages\/(\w+)\.json$/)?.[1] ?? [])];
}

/**
 * Goes on from where an earlier try was cut off.
 * @param {string | null} [newLanguage]
 */
async function download(newLanguage = null) {
  const cache = await caches.open(OWN);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const languages = [null, newLanguage, ...(await languagesInUse())];
  const wanted = BUILD.files.filter(({ language }) => languages.includes(language));
  const missing = wanted.filter(({ path }) => !kept.has(SITE + path));
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let left = missing.reduce((sum, { size }) => sum + size, 0);
  /** @param {number} bytes */
  const count = (bytes) => {
    left -= bytes;
    progress.postMessage(1 - left / total);
  };
  const keepAll = async () => {
    for (let file = missing.shift(); file; file = missing.shift()) {
      const content = (await fromAnotherBuild(file)) ?? (await fromHost(file, count));
      await cache.put(SITE + file.path, new Response(content, { headers: { "Content-Type": file.type } }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAll));
}

/**
 * So that an update downloads only what has changed.
 * @param {BuildFile} file
 */
async function fromAnotherBuild(file) {
  for (const build of await keptBuilds()) {
    const url = (SITE + file.path).replace(OWN, build);
    const content = await (await caches.match(url, { cacheName: build }))?.blob();
    if (content && (await isWhole(file, content))) return content;
  }
}

/**
 * @param {BuildFile} file
 * @param {(bytes: number) => void} count
 */
async function fromHost(file, count) {
  // The browser's own cache may hold a file that was cut short, or an earlier manifest.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const reader = (await fetch(SITE + file.path, { cache })).body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      count(part.value.length);
    }
    const content = new Blob(parts);
    if (await isWhole(file, content)) return content;
    count(-content.size);
  }
  throw new Error(`The host's ${file.path} is not this build's.`);
}

/**
 * @param {BuildFile} file
 * @param {Blob} content
 */
async function isWhole(file, content) {
  if (content.size !== file.size) return false;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return btoa(String.fromCharCode(...hash)) === file.sha256;
}
