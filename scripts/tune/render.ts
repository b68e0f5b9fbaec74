// Plays the score on the synthesiser, into levels/music/eightdot.ogg. It needs oggenc.
import path from "node:path";
import { execa } from "execa";
import { ROOT } from "../paths.ts";
import { BPM, CHORDS, SCORE, type Bar, type Section } from "./score.ts";
import { hertz, kick, mixIn, noise, pulse, RATE, triangle, type Voice } from "./synth.ts";

const SEMIQUAVER = 60 / BPM / 4;
const BAR = 16 * SEMIQUAVER;

/** Of full scale. The encoder overshoots a little. */
const PEAK = 0.75;

const bars = SCORE.flatMap((section) => section.bars.map((bar) => ({ bar, section })));
const track = new Float32Array(Math.round(bars.length * BAR * RATE));

function playBar([chord, melody]: Bar, { groove, duty, isDoubled }: Section, start: number, hasFill: boolean): void {
  const sound = (voice: Voice, step: number, steps: number, gain: number): void =>
    mixIn(track, voice, start + step * SEMIQUAVER, steps * SEMIQUAVER, gain);
  const [root = 0, ...arpeggio] = CHORDS[chord].split(" ").map(hertz);

  for (const { index } of groove.kick.matchAll(/x/g)) sound(kick, index, 2, 0.6);
  for (const { index } of groove.snare.matchAll(/x/g)) sound(noise(4, 24), index, 2, 0.26);
  for (const { index } of groove.hat.matchAll(/x/g)) sound(noise(1, 80), index, 1, 0.1);
  if (hasFill) for (const step of [13, 14, 15]) sound(noise(4, 30), step, 1, 0.18);
  for (const { 0: note, index } of groove.bass.padEnd(16, ".").matchAll(/[xo]\.*/g)) {
    sound(triangle(note.startsWith("o") ? 2 * root : root), index, 0.9 * note.length, 0.3);
  }
  if (groove.bass.length === 16) {
    for (let step = 0; step < 16; step++) sound(pulse(arpeggio[step % 3] ?? 0, 0.25, 12), step, 0.9, 0.14);
  } else for (const pitch of arpeggio) sound(pulse(pitch, 0.25, 2), 0, 14, 0.1);

  const quavers = melody.split(" ");
  quavers.forEach((note, index) => {
    if (note === "-" || note === ".") return;
    const held = [...quavers.slice(index + 1), "."].findIndex((next) => next !== "-");
    const [step, steps] = [2 * index, 2 * held + 1.8];
    sound(pulse(hertz(note), duty, 1.5), step, steps, 0.24);
    // An echo, short enough not to blur the next chord.
    sound(pulse(hertz(note), 0.5, 8), step + 3, 1.5, 0.04);
    if (isDoubled) sound(pulse(hertz(note) / 2, 0.5, 2), step, steps, 0.09);
  });
}

bars.forEach(({ bar, section }, index) => playBar(bar, section, index * BAR, index % 8 === 7));

const loudest = track.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const samples = Int16Array.from(track, (sample) => Math.round((sample / loudest) * PEAK * 0x7fff));
const format = ["--raw", "--raw-chan=1", `--raw-rate=${RATE}`, "--quality=1", "--serial=1", "--title=Eightdot"];
await execa("oggenc", [...format, "--quiet", "--output", path.join(ROOT, "levels/music/eightdot.ogg"), "-"], {
  input: new Uint8Array(samples.buffer),
});
