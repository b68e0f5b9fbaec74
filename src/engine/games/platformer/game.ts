import type { Point } from "../../base/geometry";
import { TICKS_PER_SECOND } from "../../base/time";
import { boxOf, move } from "../../physics/body";
import { SKIN } from "../../physics/contact";
import { DOWN, type World } from "../../physics/world";
import type { Reach } from "../shared/attempt";
import { type Game, replay } from "../shared/game";
import { jumpFor } from "../shared/heights";
import { KEY } from "../shared/keys";
import { jumpsOf } from "./arcs";
import { BORROWED } from "./borrowed";
import { Character, takeOffFor } from "./character";
import { checkCave, idleInCave, idleInPlatformer } from "./checks";
import { CAVE_DEFAULTS, PLATFORMER_DEFAULTS } from "./defaults";
import { describeInCave, describeInPlatformer } from "./describe";
import { cornerOf, type Explorer, isClear, keepWithin, middleOf, startExplorer } from "./explorer";
import { KIT_GROUPS } from "./kit";
import { CAVE_GROUPS } from "./prefabs";
import { stepExplorer } from "./step";
import { COLUMN, ROW, Terrain } from "./terrain";
import { CaveAttempt } from "./view/attempt";
import { drawCave } from "./view/draw";

/** How far a ghost looks for a floor, and for a way out of rock, in rows. */
const [FLOOR_REACH, CLIMB_REACH] = [8, 200];
const LONGEST_JUMP = 3 * TICKS_PER_SECOND;

export const CAVE: Game<Explorer> = {
  noun: "cave",
  defaults: CAVE_DEFAULTS,
  prefabs: CAVE_GROUPS,
  hasCreatures: true,
  runsByItself: false,
  hasAttempts: false,
  scoreSign: "◆",
  idleSettings: [],
  describe: describeInCave,
  jumpFor,
  idleFields: idleInCave,
  check: checkCave,
  start: startExplorer,
  step: stepExplorer,
  cornerOf,
  draw: drawCave,
  attemptAt: (world, from) => new CaveAttempt(world, from && ghostAt(world, from)),
  previewOf: (world, place) => new CaveAttempt(world, ghostAt(world, place, 2), place),
  rejoin({ world, actor }, route) {
    const explorer = replay(CAVE, world, route, actor.tick);
    return new CaveAttempt(world, explorer.outcome === "running" ? explorer : undefined);
  },
  reachFrom(world, point) {
    const ghost = ghostAt(world, point);
    if (!ghost.grounded) return [];
    const jumps = [KEY.left, KEY.right].map((side) => jumpOf(world, ghost, side));
    return [...[KEY.left, 0, KEY.right].map((side) => throwOf(world, ghost, side)), ...jumps];
  },
};

export const PLATFORMER: Game<Explorer> = {
  ...CAVE,
  noun: "platformer",
  defaults: PLATFORMER_DEFAULTS,
  prefabs: KIT_GROUPS,
  borrowed: BORROWED,
  tuning: { heightOf: (movement) => new Character(movement).jumpHeight, jumpsOf },
  hasAttempts: true,
  scoreSign: "●",
  describe: describeInPlatformer,
  jumpFor: takeOffFor,
  idleFields: idleInPlatformer,
};

/** In the cell of `point` or the first open one above it, and then on the floor, if that is within `drop` rows. */
function ghostAt(world: World, [x, y]: Point, drop = FLOOR_REACH): Explorer {
  const [terrain, explorer] = [Terrain.of(world.level), startExplorer(world.level)];
  const [originX, originY] = terrain.origin;
  explorer.centre = originX + Math.floor((x - originX) / COLUMN) * COLUMN + explorer.width / 2 + SKIN;
  explorer.bottom = originY + Math.floor((y - originY) / ROW) * ROW + SKIN;
  keepWithin(terrain, explorer);
  for (let row = 0; row < CLIMB_REACH && !isClear(world, terrain, boxOf(explorer), explorer); row++)
    explorer.bottom += ROW;
  const lowered = { ...explorer };
  lowered.grounded =
    move(world, lowered, DOWN, drop * ROW + 2 * SKIN) !== undefined || lowered.bottom < terrain.walls.bottom;
  keepWithin(terrain, lowered);
  return lowered.grounded ? lowered : explorer;
}

/** At a run. */
function jumpOf(world: World, ghost: Explorer, side: number): Reach {
  const explorer = { ...ghost, drift: world.level.player.speed * (side === KEY.left ? -1 : 1), collected: -Infinity };
  const points = [middleOf(explorer)];
  do {
    stepExplorer(world, explorer, points.length === 1 ? side | KEY.jump : side);
    points.push(middleOf(explorer));
  } while (!explorer.grounded && explorer.outcome === "running" && points.length < LONGEST_JUMP);
  return { points, outcome: explorer.outcome, boxes: [boxOf(ghost), boxOf(explorer)] };
}

function throwOf(world: World, ghost: Explorer, side: number): Reach {
  const explorer = { ...ghost, collected: -Infinity };
  do stepExplorer(world, explorer, explorer.tick === 0 ? side | KEY.hook : 0);
  while (explorer.hook.state === "outbound");
  const { hook } = explorer;
  const points: Point[] = hook.state === "carried" ? [] : [middleOf(ghost), [hook.x, hook.y]];
  if (hook.state !== "hooked") return { points, outcome: "running", boxes: [], hook: "misses" };
  return { points, outcome: "running", boxes: [boxOf({ ...ghost, centre: hook.x, bottom: hook.top })], hook: "holds" };
}
