// Says lines aloud: in the browser's own voice where it has one for their language, and otherwise in
// the server's.

import { duringGestures, loadInto, makeAudio } from "./gesture.js";

/** @typedef {{words: string, lang: string}} Line */

const POLL_MS = 100;
const NO_VOICE = 501;
const own = "speechSynthesis" in window ? speechSynthesis : null;

/** @param {string} tag Such as es-MX. */
function languageOf(tag) {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** @param {Line} line */
function hasVoiceFor({ lang }) {
  return Boolean(own?.getVoices().some((voice) => languageOf(voice.lang) === languageOf(lang)));
}

/** @param {Line} line */
function utter({ words, lang }) {
  own?.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang }));
}

/**
 * @param {object} page
 * @param {() => boolean} page.isOn
 * @param {(path: string) => Promise<Response>} page.ask Fetches from the page's server.
 * @param {(isMute: boolean) => void} page.onTried Says whether a line found no voice at all.
 */
export function makeVoice({ isOn, ask, onTried }) {
  const audio = makeAudio("speech");
  /** @type {Line[]} The first is being said. Another array takes its place when speech is hushed. */
  let waiting = [];
  let hasSpoken = false;

  /**
   * @param {Line} line
   * @param {Line[]} queue
   */
  async function serve({ words, lang }, queue) {
    const response = await ask(`speech?${new URLSearchParams({ text: words, language: lang })}`);
    if (!response.ok) throw Object.assign(new Error(words), { status: response.status });
    const sound = await response.blob();
    while (own?.speaking) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (queue !== waiting) return;
    loadInto(audio, sound);
    await audio.play();
    onTried(false);
    await new Promise((resolve) => (audio.onended = audio.onpause = audio.onerror = resolve));
  }

  /** @param {Line[]} queue */
  async function drain(queue) {
    for (; queue === waiting && queue.length; queue.shift()) {
      if (hasVoiceFor(queue[0])) utter(queue[0]);
      // A line that fails for any other reason is only missed.
      else await serve(queue[0], queue).catch(({ status }) => status === NO_VOICE && onTried(true));
    }
  }

  // Browsers load their voices when first asked for them.
  own?.getVoices();
  // Safari drops speech unless some has been begun in a gesture.
  duringGestures(() => {
    if (isOn() && !hasSpoken && own?.getVoices().length) utter({ words: "", lang: "" });
    hasSpoken = hasSpoken || isOn();
  });
  return {
    /** @param {Line[]} lines They wait for their turn. */
    say(lines) {
      const isIdle = waiting.length === 0;
      if (isOn()) waiting.push(...lines.filter(({ words }) => words));
      if (isIdle) drain(waiting);
    },
    hush() {
      waiting = [];
      own?.cancel();
      audio.pause();
    },
  };
}
