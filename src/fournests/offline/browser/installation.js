/** The page's part in keeping the app on this device, and in moving to a new build between games. */

import { openedDialog } from "../../web/shell/dialog.js";
import { sleep } from "../../web/shell/time.js";
import { showDownload, showInstalled, showWarning } from "./status.js";

const BUILD = new URL("../../", import.meta.url);
const SITE = new URL("../", BUILD);
/** It doubles, since on a full device each try downloads megabytes in vain. */
const FIRST_RETRY_MS = 10_000;
const UPDATE_CHECK_MS = 10 * 60_000;

export class Installation {
  #isIdle;
  /** @type {Promise<unknown> | null} */
  #downloaded = null;
  /** @type {ServiceWorkerRegistration | null} */
  #registration = null;
  #progress = new BroadcastChannel(SITE.href);
  #hasFailed = false;
  #checkedAt = performance.now();

  /** @param {() => boolean} isIdle Whether a reload would cut nothing short. */
  constructor(isIdle) {
    this.#isIdle = isIdle;
    // The service worker keeps this build's files for as long as a page holds this.
    navigator.locks?.request(BUILD.href, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    // After the router, which closes the socket of a game that is left.
    addEventListener("hashchange", () => setTimeout(() => this.review()));
    document.addEventListener("visibilitychange", () => document.hidden || this.review());
  }

  get isInstalled() {
    return Boolean(navigator.serviceWorker?.controller);
  }

  /** Resolves once Python should be started: from this device, or else from the host. */
  downloaded() {
    this.#downloaded ??= new Promise((resolve) => {
      if (this.isInstalled) resolve(null);
      this.#install(() => resolve(null));
    });
    return this.#downloaded;
  }

  /** Says what there is to say on this screen, and takes up a new build if this is the time. */
  review() {
    showWarning("app.not_installed", this.#hasFailed);
    if (!this.isInstalled || !this.#isBetweenGames()) return;
    // Where storage fails, this build stays.
    this.#chooseLatest().catch(() => {});
    if (performance.now() - this.#checkedAt < UPDATE_CHECK_MS) return;
    // On a home screen, the app can stay open for weeks.
    this.#checkedAt = performance.now();
    this.#registration?.update().catch(() => {});
  }

  #isBetweenGames() {
    return ["", "#/"].includes(location.hash) && !openedDialog() && this.#isIdle();
  }

  /** `service-worker.js` explains the two pages. */
  async #chooseLatest() {
    const pages = await caches.open(SITE.href);
    const latest = await pages.match(new URL("latest", SITE));
    if (!latest || (await latest.clone().text()).includes(BUILD.href.slice(SITE.href.length))) return;
    await pages.put(new URL("chosen", SITE), latest);
    if (this.#isBetweenGames()) location.reload();
  }

  /** @param {() => void} onFirstTry */
  async #install(onFirstTry) {
    const isNew = !this.isInstalled;
    let isWaiting = isNew;
    if (isWaiting) showDownload(0);
    this.#progress.onmessage = ({ data }) => {
      if (data === "installed") this.review();
      else if (isWaiting) showDownload(data);
    };
    for (let retryMs = FIRST_RETRY_MS; ; retryMs *= 2) {
      const build = await this.#tryToInstall().catch(() => null);
      // The host changed its files during the first visit, so this page's are gone.
      if (isNew && build && build !== BUILD.href) return location.reload();
      // With no network, a failure to check an installed app means nothing.
      this.#hasFailed = !build && isNew;
      if (build || !isNew) break;
      showDownload(null);
      this.review();
      onFirstTry();
      if (!navigator.serviceWorker) return;
      const reconnected = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
      await Promise.race([sleep(retryMs), reconnected]);
    }
    isWaiting = false;
    if (isNew) showInstalled();
    onFirstTry();
    this.review();
  }

  /** @returns {Promise<string | null>} The build that is now on this device, whole. */
  async #tryToInstall() {
    const { serviceWorker } = navigator;
    const known = this.isInstalled ? await serviceWorker.getRegistration() : null;
    const registration = known ?? (await serviceWorker.register(new URL("service-worker.js", SITE)));
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated") {
      if (worker.state === "redundant") return null;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    if (!worker) return null;
    this.#registration = registration;
    const { port1, port2 } = new MessageChannel();
    // An update's worker waits until the app is closed, but only it knows the latest build's files.
    (registration.waiting ?? worker).postMessage(document.documentElement.lang, [port2]);
    const build = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    if (build) document.documentElement.dataset.installed = build;
    return build;
  }
}
