// The choices of one try at getting from a place to the next. Each is a number from 0 to 1, so that a near miss can be mended.
import { clamp } from "../../../base/geometry";
import { Random } from "../../../base/random";

export type Plan = readonly number[];

// prettier-ignore
const CHOICES = [
  "aim", "way", "jumps", "takeOff", "atEdge", "runUp", "hold", "feint", "feintTicks", "airJump", "dash", "waits", "wait", "lead", "drops", "dodge",
] as const;

export type Choices = Record<(typeof CHOICES)[number], number>;

/** Targets that follow each other take these many sets of choices in turn. */
const SETS = 2;

/** What makes for a plain route: straight on, with no step back and no needless wait. */
const DIRECT: Partial<Choices> = { way: 0.5, runUp: 0.2, waits: 0.5, wait: 0.1, dodge: 0.4, feint: 0.2 };

export function newPlan(random: Random, isDirect: boolean): Plan {
  return Array.from({ length: SETS }, () =>
    CHOICES.map((name) => (isDirect ? DIRECT[name] : undefined) ?? random.fraction()),
  ).flat();
}

/** With a few choices made anew, and a few nudged. */
export function mended(plan: Plan, random: Random): Plan {
  const nudged = (choice: number): number => clamp(choice + (random.fraction() - 0.5) / 10, 0, 0.999);
  return plan.map((choice) => (random.chance(0.1) ? random.fraction() : random.chance(0.2) ? nudged(choice) : choice));
}

/** Those for the target with this index. */
export function choicesIn(plan: Plan, index: number): Choices {
  const first = (index % SETS) * CHOICES.length;
  return Object.fromEntries(CHOICES.map((name, at) => [name, plan[first + at] ?? 0.5])) as Choices;
}
