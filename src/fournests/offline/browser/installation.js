/** The page's part in keeping the app on this device, and in moving to a new build between games. */

import { openedDialog } from "../../web/shell/dialog.js";
import { sleep } from "../../web/shell/time.js";
import { showDownload, showInstalled, showWarning } from "./status.js";

const BUILD = new URL("../../", import.meta.url);
const SITE = new URL("../", BUILD);
const RETRY_MS = 10_000;
const UPDATE_CHECK_MS = 10 * 60_000;

export class Installation {
  #isIdle;
  /** @type {Promise<unknown> | null} */
  #downloaded = null;
  /** @type {ServiceWorkerRegistration | null} */
  #registration = null;
  /** Whether the service worker has another build than this page. */
  #isReplaced = false;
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
    if (!["", "#/"].includes(location.hash) || openedDialog() || !this.#isIdle()) return;
    if (this.#isReplaced) return location.reload();
    this.#registration?.waiting?.postMessage("activate");
    if (performance.now() - this.#checkedAt < UPDATE_CHECK_MS) return;
    // On a home screen, the app can stay open for weeks.
    this.#checkedAt = performance.now();
    this.#registration?.update().catch(() => {});
  }

  /** @param {() => void} onFirstTry */
  async #install(onFirstTry) {
    const isNew = !this.isInstalled;
    const progress = new BroadcastChannel(SITE.href);
    if (isNew) showDownload(0);
    if (isNew) progress.onmessage = ({ data }) => showDownload(data);
    for (;;) {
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
      await sleep(RETRY_MS);
    }
    progress.close();
    if (isNew) showInstalled();
    onFirstTry();
    this.#watchForUpdates();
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
    worker.postMessage("check", [port2]);
    const build = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    if (build) document.documentElement.dataset.installed = build;
    return build;
  }

  #watchForUpdates() {
    const registration = this.#registration;
    const own = registration?.active;
    const follow = () => registration?.installing?.addEventListener("statechange", () => this.review());
    registration?.addEventListener("updatefound", follow);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      this.#isReplaced = navigator.serviceWorker.controller !== own;
      this.review();
    });
    follow();
    this.review();
  }
}
