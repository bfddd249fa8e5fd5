/** Quiet sounds, synthesised so that there is nothing to download. */

import { settings } from "./settings.js";

/** @typedef {[hertz: number, start: number, seconds: number, loudness: number]} Note */

// prettier-ignore
/** @type {Record<string, Note[]>} */
const SOUNDS = {
  move: [[240, 0, 0.09, 0.3], [720, 0, 0.03, 0.08]],
  hop: [[520, 0, 0.06, 0.16], [1300, 0, 0.02, 0.05]],
  capture: [[190, 0, 0.12, 0.35], [140, 0.07, 0.16, 0.3]],
  place: [[310, 0, 0.08, 0.28]],
  card: [[900, 0, 0.03, 0.06], [620, 0.03, 0.04, 0.06]],
  duel: [[294, 0, 0.2, 0.14], [440, 0.12, 0.3, 0.14]],
  turn: [[659, 0, 0.35, 0.07], [880, 0.1, 0.45, 0.06]],
  chat: [[784, 0, 0.15, 0.06]],
  win: [[523, 0, 0.4, 0.1], [659, 0.12, 0.4, 0.1], [784, 0.24, 0.4, 0.1], [1047, 0.38, 0.8, 0.1]],
  end: [[440, 0, 0.5, 0.1], [349, 0.2, 0.8, 0.1]],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound) return;
    // Opening the audio device takes several frames, so the first touch is shown first.
    if (audio) void audio.resume();
    else setTimeout(() => void (audio ??= new AudioContext()).resume(), 50);
  });
}

/** @param {string} name one of move, hop, capture, place, card, duel, turn, chat, win and end */
export function sound(name) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [hertz, start, seconds, loudness] of SOUNDS[name] ?? []) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(loudness, at + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
