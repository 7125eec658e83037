/** Starts the app, or says that the browser is too old. Any browser must be able to read this script. */

// biome-ignore-all lint: nothing newer than ECMAScript 5 may be used here

(function () {
  /** A function that uses SIMD, which Safari was the last to get, in 16.4. */
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];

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

  addEventListener("too-old", sayTooOld);
  if (!isRecent()) return sayTooOld();
  var script = document.createElement("script");
  script.type = "module";
  script.src = new URL("start.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  document.head.appendChild(script);
})();
