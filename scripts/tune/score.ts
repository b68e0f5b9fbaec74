// The shipped tune, in A minor. A bar of melody is eight quavers: a note, "-" to hold it, or "." for a rest.

export const BPM = 150;

/** The bass note, then the three notes of the arpeggio. */
export const CHORDS = {
  Am: "A2 A3 C4 E4",
  C: "C3 G3 C4 E4",
  Dm: "D2 A3 D4 F4",
  E: "E2 G#3 B3 E4",
  Em: "E2 G3 B3 E4",
  F: "F2 A3 C4 F4",
  G: "G2 G3 B3 D4",
} as const;

export type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

/** Each character is a semiquaver, and each "x" a hit. */
export interface Groove {
  readonly kick: string;
  readonly snare: string;
  readonly hat: string;
  /** Here "o" is the octave above. */
  readonly bass: string;
}

export interface Section {
  readonly bars: readonly Bar[];
  readonly groove: Groove;
  /** The share of each cycle for which the lead's pulse is high, which is its colour. */
  readonly duty: number;
  /** Whether the lead is doubled an octave below. */
  readonly isDoubled?: boolean;
}

const CALM = { kick: "x...x...x...x...", snare: "", hat: "", bass: "x.......x......." };
const WALK = { kick: "x...x...x...x...", snare: "....x.......x...", hat: "..x...x...x...x.", bass: "x.x.x.x.x.x.x.x." };
const RUN = { ...WALK, hat: "..xx..xx..xx..xx", bass: "x.o.x.o.x.o.x.o." };
const HALF = { kick: "x.......x.......", snare: "........x.......", hat: "x...x...x...x...", bass: "x.....x.x......." };
const LAST = { kick: "x", snare: "x", hat: "", bass: "x" };

const INTRO: readonly Bar[] = [
  ["Am", ". . . . . . . ."],
  ["F", ". . . . . . . ."],
  ["C", ". . . . . . . ."],
  ["G", ". . . . . . . ."],
  ["Am", "E5 - - - - - . ."],
  ["F", "C5 - - - - - . ."],
  ["C", "G4 - - - C5 - - -"],
  ["G", "B4 - - - D5 - B4 -"],
];

const THEME: readonly Bar[] = [
  ["Am", "A4 . E5 - A4 C5 E5 D5"],
  ["F", "C5 - - A4 . C5 F5 -"],
  ["C", "E5 . G5 - E5 D5 C5 D5"],
  ["G", "D5 - - B4 G4 - . ."],
  ["Am", "A4 . E5 - A4 C5 E5 G5"],
  ["F", "A5 - - F5 . E5 C5 -"],
  ["G", "D5 . B4 D5 G5 - D5 B4"],
  ["Am", "A4 - - - - - . ."],
];

const VARIATION: readonly Bar[] = [
  ["Am", "A4 C5 E5 A5 E5 C5 E5 G5"],
  ["F", "F5 - C5 A4 C5 F5 A5 -"],
  ["C", "G5 E5 C5 E5 G5 - E5 C5"],
  ["G", "D5 - G5 - B4 C5 D5 B4"],
  ["Am", "C5 A4 E5 C5 A5 - E5 G5"],
  ["F", "A5 - F5 A5 C6 - A5 F5"],
  ["Dm", "D5 - F5 - A5 - F5 D5"],
  ["E", "E5 - - - B4 - G#4 -"],
];

const CHORUS: readonly Bar[] = [
  ["F", "A5 - - F5 - - C5 F5"],
  ["G", "G5 - - D5 - - B4 D5"],
  ["Em", "E5 - G5 - B5 - G5 E5"],
  ["Am", "A5 - - E5 - - . E5"],
  ["Dm", "F5 - - A5 - - F5 E5"],
  ["G", "D5 - - G5 - - B5 -"],
  ["C", "C6 - G5 - E5 - G5 -"],
  ["E", "E5 - - - G#5 - B5 -"],
];

const BRIDGE: readonly Bar[] = [
  ["Am", "A5 - - - E5 - - -"],
  ["Em", "G5 - - - B4 - - -"],
  ["F", "C5 - - - F5 - E5 -"],
  ["C", "E5 - - - - - . ."],
  ["Dm", "D5 - - - A4 - D5 E5"],
  ["Am", "C5 - - - E5 - - -"],
  ["F", "F5 - - - C5 - A4 -"],
  ["E", "B4 - - - E5 . G#4 ."],
];

export const SCORE: readonly Section[] = [
  { bars: INTRO, groove: CALM, duty: 0.5 },
  { bars: THEME, groove: WALK, duty: 0.25 },
  { bars: VARIATION, groove: WALK, duty: 0.25 },
  { bars: CHORUS, groove: RUN, duty: 0.35, isDoubled: true },
  { bars: BRIDGE, groove: HALF, duty: 0.5 },
  { bars: THEME, groove: RUN, duty: 0.18, isDoubled: true },
  { bars: CHORUS, groove: RUN, duty: 0.35, isDoubled: true },
  { bars: [["Am", "A5 - - - - - . ."]], groove: LAST, duty: 0.35, isDoubled: true },
];
