/** Reading the game aloud, for those who do not read. */

import { isEasy } from "./appearance.js";
import { preferences } from "./preferences.js";

export const canSpeak = () => "speechSynthesis" in globalThis;

/** @param {string} text Waits for what is being said. */
export function speak(text) {
  if (!text || !canSpeak() || !isEasy() || !preferences.speak || !preferences.sound) return;
  const { lang } = document.documentElement;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
  // A voice of the device's own works with no network, and sends no name anywhere.
  const own = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(lang));
  utterance.voice = own.find((voice) => voice.lang === utterance.lang) ?? own[0] ?? null;
  speechSynthesis.speak(utterance);
}

export function stopSpeaking() {
  if (canSpeak() && speechSynthesis.speaking) speechSynthesis.cancel();
}
