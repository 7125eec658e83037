/** Starts the app, or says why it cannot. Any browser must be able to read this script. */

// biome-ignore-all lint: nothing newer than ECMAScript 5 may be used here

(function () {
  /** A function that uses SIMD, which Safari was the last to get, in 16.4. */
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  var RETRY_MS = 3000;

  function isRecent() {
    try {
      return (
        WebAssembly.validate(new Uint8Array(SIMD)) &&
        CSS.supports("selector(:has(a))") &&
        "Worker" in window &&
        "BroadcastChannel" in window &&
        "HTMLDialogElement" in window &&
        "timeout" in AbortSignal
      );
    } catch (_error) {
      return false;
    }
  }

  function sayTooOld() {
    var code = String(navigator.language).replace(/[^a-z].*/, "");
    var sentence = document.getElementById("too-old-" + code) || document.getElementById("too-old-en");
    var main = document.getElementById("main");
    if (main) main.style.display = "none";
    if (sentence) sentence.removeAttribute("hidden");
  }

  /** A browser does not ask again for a module that failed, until the page is reloaded. */
  function tryAgain() {
    var sentence = document.getElementById("unreachable");
    if (sentence) sentence.removeAttribute("hidden");
    setTimeout(function () {
      location.reload();
    }, RETRY_MS);
  }

  addEventListener("too-old", sayTooOld);
  addEventListener("not-loaded", tryAgain);
  if (!isRecent()) return sayTooOld();
  var script = document.createElement("script");
  script.type = "module";
  script.onerror = tryAgain;
  script.src = new URL("start.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  document.head.appendChild(script);
})();
