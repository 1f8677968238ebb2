// Saying a word aloud. Only a voice on this device is used, since any other sends the word to its maker.

import { button } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text.js";

/**
 * Return a button that says a word. It is hidden unless the device has a voice for the language.
 * @param {string} code The language, such as "fr".
 * @param {() => string} word
 * @param {AbortSignal} signal
 */
export function hearButton(code, word, signal) {
  const element = button({}, say, icon("speak"), text("guided.hear"));

  /** Return a voice of the language, in the player's own accent if there is one. */
  function localVoice() {
    const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
      ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === code,
    );
    return voices.find(({ lang }) => navigator.languages.includes(lang)) ?? voices.at(0);
  }

  function say() {
    const voice = localVoice();
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(word());
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.8 }));
  }

  function offer() {
    element.hidden = !localVoice();
  }

  window.speechSynthesis?.addEventListener("voiceschanged", offer, { signal });
  offer();
  return element;
}
