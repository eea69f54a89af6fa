// The sounds are soft and short, and are made on the spot.
// They are silent until unlock() and where audio is missing.

/** @typedef {"turn" | "asked" | "catch" | "splash" | "set" | "deal" | "win" | "fanfare"} Sound */
/** @typedef {[start: number, seconds: number, hertz: number, slideTo?: number]} Note */

/** @param {number} step @param {number[]} pitches @returns {Note[]} */
const tune = (step, ...pitches) =>
  pitches.map((hertz, i) => [i * step, i === pitches.length - 1 ? 0.45 : 0.2, hertz]);

/** @type {Record<Sound, Note[]>} */
const SOUNDS = {
  turn: tune(0.13, 659, 880),
  asked: [[0, 0.1, 440], [0.12, 0.2, 440, 622]],
  catch: tune(0.07, 523, 659, 784),
  splash: [[0, 0.16, 520, 150], [0.13, 0.09, 320, 760], [0.22, 0.08, 440, 980]],
  set: tune(0.08, 659, 784, 1047, 1319),
  deal: [[0, 0.05, 700, 320], [0.08, 0.05, 760, 340], [0.16, 0.05, 820, 360]],
  win: tune(0.13, 523, 659, 784, 1047, 784, 1047, 1319),
  fanfare: tune(0.17, 392, 392, 392, 523, 659, 784, 659, 784, 1047, 1047, 1319, 1568),
};

/** @type {AudioContext | undefined} */
let audio;

/** Call this from a tap or a key: browsers start audio at no other time. */
export function unlock() {
  try {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  } catch {
    // There is no audio here, and the game goes on without it.
  }
}

/** @param {Sound} name */
export function play(name) {
  // Notes queued while audio is suspended would all sound at once when it resumes.
  if (audio?.state !== "running") return;
  for (const [start, seconds, hertz, slideTo = hertz] of SOUNDS[name] ?? []) {
    const from = audio.currentTime + 0.02 + start;
    const until = from + seconds;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(slideTo, until);
    // Fade in and out, or the note clicks.
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(0.16, from + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, until);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
