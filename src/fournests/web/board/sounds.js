/** Quiet sounds, synthesised: wooden knocks for pawns and dice, and soft chimes for news. */

const VOLUME = 0.3;
/** Hops can come faster than they can be told apart. */
const SHORTEST_GAP_S = 0.04;
const [G3, C4, E4, G4, C5, D5, E5, G5, A5, C6] = [196, 262, 330, 392, 523, 587, 659, 784, 880, 1047];

/**
 * @typedef {object} Note
 * @property {number} pitch In hertz.
 * @property {number} start In seconds.
 * @property {number} length
 * @property {number} level
 * @property {number} fall What its pitch is multiplied by, by the end.
 */

/** A short falling tone under a brief high partial sounds like wood.
 * @type {(pitch: number, start?: number, level?: number) => Note[]} */
const knock = (pitch, start = 0, level = 0.5) => [
  { pitch, start, length: 0.08, level, fall: 0.7 },
  { pitch: pitch * 2.76, start, length: 0.03, level: level * 0.35, fall: 0.9 },
];

/** @type {(pitches: number[], gap: number, length?: number, level?: number) => Note[]} */
const chimes = (pitches, gap, length = 0.45, level = 0.3) =>
  pitches.flatMap((pitch, index) => [
    { pitch, start: index * gap, length, level, fall: 1 },
    { pitch: pitch * 2, start: index * gap, length: length / 2, level: level * 0.2, fall: 1 },
  ]);

/** @type {(pitch: number) => number} No two knocks on wood are quite alike. */
const about = (pitch) => pitch * (0.94 + 0.12 * Math.random());

const SOUNDS = {
  hop: () => knock(about(520), 0, 0.35),
  throw: () =>
    [0, 0.05, 0.12, 0.17, 0.27, 0.39].flatMap((start) =>
      knock(about(950 - 700 * start), start, 0.36 - 0.5 * start),
    ),
  enter: () => chimes([G4, C5], 0.08, 0.3),
  capture: () => [...knock(260, 0, 0.8), { pitch: A5, start: 0.05, length: 0.4, level: 0.25, fall: 0.35 }],
  blockade: () => [...knock(240, 0, 0.7), ...knock(200, 0.11, 0.8)],
  bonus: () => chimes([E5, G5, C6], 0.06, 0.3, 0.22),
  home: () => chimes([C5, E5, G5], 0.1, 0.6),
  lost: () => chimes([E4, C4], 0.14, 0.35, 0.25),
  refused: () => [...knock(G3, 0, 0.5), ...knock(G3, 0.09, 0.35)],
  turn: () => chimes([D5, G5], 0.11, 0.5, 0.16),
  win: () => chimes([G4, C5, E5, G5, E5, G5, C6], 0.13, 1, 0.24),
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @type {AudioContext | undefined} */
let context;
let isMuted = false;
/** @type {Map<SoundName, number>} */
const lastPlayed = new Map();

/** Browsers allow sound only after a gesture, and may suspend it again whenever the page is hidden.
 * @param {Event} event */
function resumeAudio(event) {
  // Some keys, such as Escape, are no gesture; older browsers cannot say which.
  const isGesture = navigator.userActivation?.isActive ?? event.isTrusted;
  if (isMuted || !isGesture || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  // Without an output device the game is simply silent.
  if (context.state !== "running") context.resume().catch(() => {});
}

export function enableSoundOnGesture() {
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, resumeAudio);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  isMuted = muted;
}

/** @param {SoundName} name */
export function playSound(name) {
  if (isMuted || context?.state !== "running") return;
  const now = context.currentTime;
  if (now - (lastPlayed.get(name) ?? -1) < SHORTEST_GAP_S) return;
  lastPlayed.set(name, now);
  for (const note of SOUNDS[name]()) play(context, note, now + note.start);
}

/** @type {(context: AudioContext, note: Note, start: number) => void} */
function play(context, { pitch, length, level, fall }, start) {
  const end = start + length;
  const tone = context.createOscillator();
  tone.frequency.setValueAtTime(pitch, start);
  tone.frequency.exponentialRampToValueAtTime(pitch * fall, end);
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level * VOLUME, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}
