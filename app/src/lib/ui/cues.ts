import { Stored } from './stored.svelte.ts';

/** Start in seconds, length in seconds, first and last pitch in hertz. */
type Note = readonly [start: number, length: number, from: number, to?: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly volume: number;
  readonly notes: readonly Note[];
  readonly vibration?: readonly number[];
}

// prettier-ignore
const SOUNDS = {
  chime: { wave: 'sine', volume: 0.25, notes: [[0, 0.5, 659], [0.14, 0.5, 880], [0.28, 0.9, 1319]], vibration: [120, 60, 120] },
  phase: { wave: 'triangle', volume: 0.22, notes: [[0, 0.5, 196], [0.16, 0.8, 294]], vibration: [60] },
  tick: { wave: 'sine', volume: 0.12, notes: [[0, 0.07, 880, 660]] },
  whisper: { wave: 'sine', volume: 0.14, notes: [[0, 0.15, 1175], [0.09, 0.25, 1568]], vibration: [30] },
  strike: { wave: 'sawtooth', volume: 0.14, notes: [[0, 0.16, 420, 70], [0.08, 0.3, 180, 45]], vibration: [90] },
  toll: { wave: 'sine', volume: 0.25, notes: [[0, 1.2, 147], [0, 0.9, 349]] },
  death: { wave: 'triangle', volume: 0.3, notes: [[0, 0.5, 220], [0.3, 0.5, 208], [0.6, 1.4, 147, 73]], vibration: [300, 80, 400] },
  victory: { wave: 'triangle', volume: 0.2, notes: [[0, 0.3, 392], [0.14, 0.3, 494], [0.28, 0.3, 587], [0.42, 1.1, 784]], vibration: [60, 60, 60, 60, 200] },
  defeat: { wave: 'triangle', volume: 0.2, notes: [[0, 0.5, 330], [0.3, 0.5, 294], [0.6, 1.1, 247]], vibration: [200] },
} as const satisfies Record<string, Sound>;

export type Cue = keyof typeof SOUNDS;

export const cuesSwitch = new Stored('cues', 'on', ['on', 'off']);

let audio: AudioContext | undefined;

/** Browsers start sound only from a gesture: call this in one, so that later cues are heard. */
export function allowCues(): void {
  if (cuesSwitch.current === 'off' || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(console.warn);
}

export function cue(name: Cue): void {
  if (cuesSwitch.current === 'off' || navigator.userActivation?.hasBeenActive === false) return;
  const sound: Sound = SOUNDS[name];
  if (sound.vibration) navigator.vibrate?.([...sound.vibration]);
  allowCues();
  // Notes given to a suspended context would all sound at once when it wakes.
  if (audio?.state === 'running') for (const note of sound.notes) play(audio, sound, note);
}

function play(context: AudioContext, { wave, volume }: Sound, [start, length, from, to = from]: Note): void {
  const begins = context.currentTime + start;
  const ends = begins + length;
  const tone = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  envelope.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(volume, begins + 0.01)
    .exponentialRampToValueAtTime(0.001, ends);
  tone.connect(envelope).connect(context.destination);
  tone.start(begins);
  tone.stop(ends);
}
