// The options that say what a player does, for the subcommands that play without one.
import { wholeNumber, type Values } from "./command";

export const MOST_TICKS = 100_000_000;

export const INPUT_OPTIONS = {
  presses: { value: "12,80", help: "The ticks on which the jump key is pressed, counted from 1." },
} as const;

export function pressesOf({ presses = "" }: Values<typeof INPUT_OPTIONS>): number[] {
  // Brackets, as in a list copied from JSON, and spaces do no harm.
  const ticks = presses.replace(/^\s*\[(.*)\]\s*$/s, "$1").split(/[\s,]+/);
  return ticks.filter(Boolean).map((tick) => wholeNumber("presses", tick, 1, MOST_TICKS));
}
