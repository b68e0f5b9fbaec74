// The drawings of the kit and of the platformer's player. They face right, and all but their fine parts lie on a grid of 8×8.
import type { AuthoredLook, AuthoredPart } from "../../../level/schema/schema";

const drawing = (...parts: AuthoredPart[]): AuthoredLook => ({ type: "shapes", parts });

/** In eighths of the box. */
const bar = (x: number, y: number, width: number, height: number): AuthoredPart => ({
  at: [x / 8, y / 8],
  size: [width / 8, height / 8],
});
const disc = (x: number, y: number, side: number): AuthoredPart => ({ ...bar(x, y, side, side), shape: "circle" });
const figure = (...corners: [number, number][]): AuthoredPart => ({ shape: corners.map(([x, y]) => [x / 8, y / 8]) });

const fine = (part: AuthoredPart): AuthoredPart => ({ ...part, fine: true });

/** In a terminal it is a hole. */
const dark = (part: AuthoredPart): AuthoredPart => ({ ...part, color: "#0a0c14" });

const POLE = [bar(1, 0, 1, 8), bar(0, 0, 3, 1)];

// prettier-ignore
const SWITCH_BASE = figure([1, 0], [7, 0], [6, 2], [2, 2]);

// prettier-ignore
const WALKER = [figure([0, 1], [8, 1], [8, 5], [6, 8], [2, 8], [0, 5]), dark(figure([2, 4], [4, 4], [4, 5], [2, 6])), dark(figure([5, 4], [7, 4], [7, 6], [5, 5]))];

// prettier-ignore
const BODY = figure([0, 1.2], [8, 1.2], [8, 6.9], [7.2, 8], [2.4, 8], [0, 5.6]);
const EYES = [dark(bar(2.9, 3.7, 1.1, 2)), dark(bar(5.6, 3.7, 1.1, 2))];
const onFeet = (...feet: number[]): AuthoredLook => drawing(BODY, ...EYES, ...feet.map((x) => bar(x, 0, 2.4, 1.2)));

// prettier-ignore
export const LOOKS = {
  ledge: drawing(bar(0, 6, 8, 2), fine(figure([1, 6], [2, 4.5], [3, 6])), fine(figure([5, 6], [6, 4.5], [7, 6]))),
  ladder: drawing(bar(1, 0, 1, 8), bar(6, 0, 1, 8), bar(2, 3, 4, 1), bar(2, 7, 4, 1)),
  lift: drawing(figure([0.5, 0], [7.5, 0], [8, 4], [8, 8], [0, 8], [0, 4]), ...[1.5, 3.5, 5.5].map((x) => dark(bar(x, 2, 1, 2)))),
  spring: drawing(bar(0, 3, 8, 1), figure([2, 1], [3.5, 1], [6, 3], [4.5, 3]), figure([4.5, 1], [6, 1], [3.5, 3], [2, 3]), bar(1, 0, 6, 1)),
  key: drawing(disc(0, 2.4, 4.2), dark(disc(1.1, 3.5, 2)), bar(4, 4, 4, 1), bar(5, 2, 1, 2), bar(7, 2, 1, 2)),
  door: drawing(bar(0, 0, 8, 8), dark(disc(2.6, 3.6, 2.8)), dark(figure([3, 1.6], [5, 1.6], [4.4, 4.5], [3.6, 4.5]))),
  switch: drawing(figure([3.3, 2], [4.6, 2], [2.3, 6], [1, 6]), disc(0.2, 5, 2.6), SWITCH_BASE),
  switchOn: drawing(figure([3.4, 2], [4.7, 2], [7, 6], [5.7, 6]), { ...disc(5.2, 5, 2.6), color: "#ffffff" }, SWITCH_BASE),
  walker: drawing(...WALKER, bar(0, 0, 3, 1), bar(5, 0, 3, 1)),
  walkerStriding: drawing(...WALKER, bar(1, 0, 2.5, 1), bar(4.5, 0, 2.5, 1)),
  checkpoint: drawing(...POLE, figure([2, 5], [6, 6.5], [2, 8])),
  checkpointRaised: drawing(...POLE, { ...figure([2, 3.5], [8, 6], [2, 8]), color: "#ffffff" }),
  goal: drawing(...POLE, bar(2, 6, 2, 2), bar(6, 6, 2, 2), bar(4, 4, 2, 2), bar(2, 2, 2, 2), bar(6, 2, 2, 2), fine(bar(2, 7.75, 6, 0.25)), fine(bar(2, 2, 6, 0.25)), fine(bar(7.75, 2, 0.25, 6))),
  player: onFeet(0.8, 4.8),
  playerSmall: drawing(bar(0, 0, 8, 8), dark(bar(5.4, 4, 2.6, 2))),
  playerStriding: onFeet(0, 5.6),
  playerPassing: onFeet(2.8),
} as const;

/** What stands in for a drawing that is one character wide, or two. */
export const SIGNS = new Map<AuthoredLook, readonly [narrow: string, wide: string]>([
  [LOOKS.ladder, ["H", "├┤"]],
  [LOOKS.spring, ["╥", "╥╥"]],
  [LOOKS.key, ["¬", "o╖"]],
  [LOOKS.switch, ["\\", "\\_"]],
  [LOOKS.switchOn, ["/", "_/"]],
  [LOOKS.checkpoint, ["¡", "|>"]],
  [LOOKS.checkpointRaised, ["!", "|►"]],
  [LOOKS.goal, ["▚", "|▚"]],
]);

/** On a larger box, these are drawn once for each unit. */
export const REPEATED: ReadonlySet<AuthoredLook> = new Set([LOOKS.ledge, LOOKS.ladder, LOOKS.door]);
