// The voices of an old sound chip, without its aliasing.

export const RATE = 44_100;

/** Harmonics stop here, in hertz, which keeps a pulse from being shrill. */
const BRIGHTEST = 7000;

/** In seconds. A sound that starts or ends at once clicks. */
const [ATTACK, RELEASE] = [0.002, 0.02];

/** A sound's value at each time since its start, in seconds. */
export type Voice = (time: number) => number;

export function hertz(note: string): number {
  const step = "C C# D D# E F F# G G# A A# B".split(" ").indexOf(note.slice(0, -1));
  if (step < 0) throw new Error(`"${note}" is not a note.`);
  return 440 * 2 ** ((step - 9) / 12 + Number(note.at(-1)) - 4);
}

function harmonics(pitch: number, strength: (harmonic: number) => number, fade: number): Voice {
  const count = Math.floor(BRIGHTEST / pitch);
  const partials = Array.from({ length: count }, (_, index) => strength(index + 1) * (1 - index / count));
  return (time) =>
    Math.exp(-fade * time) *
    partials.reduce((sum, partial, index) => sum + partial * Math.cos(2 * Math.PI * (index + 1) * pitch * time), 0);
}

export const pulse = (pitch: number, duty: number, fade: number): Voice =>
  harmonics(pitch, (harmonic) => Math.sin(Math.PI * harmonic * duty) / harmonic, fade);

export const triangle = (pitch: number): Voice => harmonics(pitch, (harmonic) => (harmonic % 2) / harmonic ** 2, 2);

export const kick: Voice = (time) =>
  Math.exp(-20 * time) * Math.sin(2 * Math.PI * (52 * time + 3.5 * (1 - Math.exp(-40 * time))));

/** Holds each random value for `coarseness` samples. It is the same in every run. */
export function noise(coarseness: number, fade: number): Voice {
  return (time) => {
    const scrambled = Math.sin(Math.floor((time * RATE) / coarseness) ** 2) * 10_000;
    return Math.exp(-fade * time) * (2 * (scrambled - Math.floor(scrambled)) - 1);
  };
}

export function mixIn(track: Float32Array, voice: Voice, start: number, length: number, gain: number): void {
  const part = track.subarray(Math.round(start * RATE), Math.round((start + length) * RATE));
  part.forEach((sample, index) => {
    const time = index / RATE;
    part[index] = sample + gain * voice(time) * Math.min(1, time / ATTACK, (length - time) / RELEASE);
  });
}
