export type Sound = 'dice' | 'bank' | 'bust' | 'win';

/** Each note is a pitch in hertz, a start and a length in seconds. */
const TUNES: Record<Sound, [OscillatorType, number[][]]> = {
  dice: [
    'square',
    [
      [190, 0, 0.03],
      [260, 0.07, 0.03],
      [160, 0.15, 0.04],
    ],
  ],
  bank: [
    'triangle',
    [
      [659, 0, 0.1],
      [988, 0.08, 0.22],
    ],
  ],
  bust: [
    'triangle',
    [
      [294, 0, 0.18],
      [196, 0.16, 0.34],
    ],
  ],
  win: [
    'triangle',
    [
      [523, 0, 0.16],
      [659, 0.12, 0.16],
      [784, 0.24, 0.16],
      [1047, 0.36, 0.45],
    ],
  ],
};
const VOLUME = 0.05;
const AWAKE_MS = 1200;

// Browsers allow a page only a few contexts.
let audio: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

/** A running context keeps an audio thread busy, so it rests again once the longest tune has had time to end. */
function wake(context: AudioContext): void {
  context.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend().catch(() => {}), AWAKE_MS);
}

/** Call during a press: browsers start sound only then. */
export function unlockSound(): void {
  try {
    audio ??= new AudioContext();
    wake(audio);
  } catch {
    // With no audio device, the game is silent.
  }
}

export function playSound(sound: Sound): void {
  if (!audio) return;
  wake(audio);
  const [type, notes] = TUNES[sound];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type, frequency });
    const level = new GainNode(audio, { gain: VOLUME });
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
