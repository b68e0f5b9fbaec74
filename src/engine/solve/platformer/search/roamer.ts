// Random keys from wherever has had least play. It finds what no plan thinks of: swings, orbs, and winding falls.
import { clamp } from "../../../base/geometry";
import { Random } from "../../../base/random";
import { KEY } from "../../../games/shared/keys";
import type { Trail } from "./trail";

interface Spot {
  readonly trail: Trail;
  plays: number;
}

const [MOST_SPOTS, MOST_FLAGS] = [60_000, 4];

export class Roamer {
  private readonly cells = new Set<number>();
  private readonly spots: Spot[] = [];

  constructor(private readonly random: Random) {}

  get isEmpty(): boolean {
    return this.spots.length === 0;
  }

  /** Keeps a copy, if no state like it has been seen. */
  note(trail: Trail): void {
    const { centre, bottom, velocity, grounded, flags, gravity, airJumps, hasDashed, collected, hook, width } =
      trail.state;
    const { jump } = trail.world.level.physics;
    const motion = grounded
      ? 0
      : hook.state === "hooked"
        ? 1
        : 4 + Math.round(clamp((2 * velocity) / (jump || 1), -1, 6));
    let key = Math.imul(Math.floor(centre), 0x9e3779b1) ^ Math.imul(Math.floor(bottom), 0x85ebca6b);
    key =
      Math.imul(key ^ (key >>> 15), 0xc2b2ae35) +
      motion +
      16 * airJumps +
      (hasDashed ? 512 : 0) +
      1024 * gravity +
      4096 * collected +
      Math.round(width * 1e6);
    // So many flags would make every state a new one.
    for (const flag of flags.length > MOST_FLAGS ? [] : flags)
      key = Math.imul(key, 31) + flag.length + flag.charCodeAt(flag.length - 1) + 128 * flag.charCodeAt(0);
    if (this.cells.has((key >>= 2)) || this.spots.length >= MOST_SPOTS) return;
    this.cells.add(key);
    this.spots.push({ trail: trail.fork(), plays: 0 });
  }

  /** `visit` is told of each tick, and ends the play by giving true. */
  play(visit: (trail: Trail) => boolean): void {
    const { random, spots } = this;
    const draws = Array.from(
      { length: 6 },
      (_, draw) =>
        spots[
          draw === 0
            ? spots.length - 1 - random.whole(0, Math.min(30, spots.length - 1))
            : random.whole(0, spots.length - 1)
        ],
    );
    const spot = draws.reduce((least, other) => (other && least && other.plays < least.plays ? other : least));
    if (!spot) return;
    spot.plays++;
    const trail = spot.trail.fork();
    const { player } = trail.world.level;
    let side = random.whole(0, 2);
    for (let move = 0; move < 8; move++) {
      if (random.chance(0.3)) side = random.whole(0, 2);
      const lift = random.chance(0.25) ? KEY.up : random.chance(0.12) ? KEY.down : 0;
      const jump = random.chance(trail.state.held & KEY.jump ? 0.4 : trail.state.hook.state === "hooked" ? 0.25 : 0.6)
        ? KEY.jump
        : 0;
      const skill =
        player.dash > 0 && random.chance(0.2)
          ? KEY.dash
          : player.hook && trail.state.hook.state !== "hooked" && random.chance(0.4)
            ? KEY.hook
            : 0;
      for (let ticks = random.chance(0.3) ? random.whole(1, 5) : random.whole(4, 28); ticks > 0; ticks--) {
        trail.step(side | lift | jump | skill);
        if (visit(trail) || trail.state.outcome !== "running") return;
        this.note(trail);
      }
    }
  }
}
