// The speeds that the proof allows everywhere: those of a player on foot, and of one who has let go of a swing up to some speed.
import { TICKS_PER_SECOND } from "../../../../base/time";
import { CHAIN } from "../../../../games/platformer/moves/hang";
import { effectsOf } from "../../../../level/triggers";
import { type Box, copyOf, HAIR } from "../box";
import { Overflow } from "../level/chart";
import type { Survey } from "../survey";

/** The tame pace starts at this many times sqrt(gravity * chain), which is about what a long chain gives from rest. */
const USUAL = 2.6;

/** Speeds are told apart in so many classes up to that, and count as endless from so many times it. */
const [CLASSES, ENDLESS] = [4, 3];

/** Off the hook nothing is gained beyond `run` and `thrown`. So a player who is tame stays tame until the hook holds. */
export class Pace {
  /** The most speed that it has on foot: across, up and down. */
  readonly run: number;
  readonly thrown: number;
  readonly fall: number;
  readonly grain: number;
  /** Whoever lets go of a swing that is no faster than this is tame. It only grows. */
  swing: number;
  private readonly jump: number;
  private readonly pull: number;

  constructor({ terrain: { level, character }, features }: Survey) {
    const { player, physics } = level;
    this.jump = physics.jump;
    this.pull = physics.gravity / TICKS_PER_SECOND;
    this.run = Math.max(player.speed, player.wallJump ? physics.wallPush : 0);
    this.thrown = features.all
      .flatMap(({ thing }) => effectsOf(thing.kind))
      .reduce(
        (most, effect) => (effect.type === "launch" ? Math.max(most, effect.speed) : most),
        Math.max(physics.jump, character.climbing),
      );
    this.fall = Math.max(physics.fastestFall, character.climbing) + features.mostSlack * TICKS_PER_SECOND + HAIR;
    const usual = USUAL * Math.sqrt(physics.gravity * CHAIN.longest);
    this.swing = Math.max(usual, this.run, this.thrown, this.fall, 2 * physics.jump);
    this.grain = this.swing / CLASSES;
  }

  raiseTo(swing: number): void {
    this.mustBeBounded(swing);
    this.swing = swing;
  }

  mustBeBounded(swing: number): void {
    if (!(swing < ENDLESS * CLASSES * this.grain)) throw new Overflow();
  }

  isTame({ leastDrift, mostDrift, mostSpeed }: Box): boolean {
    return mostSpeed <= this.mostSpeedAt(Math.max(mostDrift, -leastDrift), this.swing);
  }

  mayHave({ leastDrift, mostDrift, leastSpeed }: Box, cap: number): boolean {
    return leastSpeed <= this.mostSpeedAt(Math.max(0, leastDrift, -mostDrift), cap);
  }

  /** The most that one rises at who has so much drift, and whose last swing was no faster than `cap`. */
  mostSpeedAt(drift: number, cap: number): number {
    if (drift > cap + HAIR) return -Infinity;
    const rise = Math.sqrt(Math.max(0, cap ** 2 - (drift <= this.run ? 0 : drift ** 2)));
    return Math.max(this.thrown, rise, this.jump + rise / 2) + HAIR;
  }

  /** The most speed that such a one has in `box`: its square is more by that of a run, a fall, a throw or the best of hops. */
  fastestIn({ leastSpeed, mostSpeed }: Box, cap: number): number {
    const { run, thrown, jump } = this;
    const hop = mostSpeed > thrown && leastSpeed < 2 * jump ? (2 * jump) / Math.sqrt(3) : 0;
    const fall = Math.min(-leastSpeed, this.fall);
    const added = Math.max(run, fall, leastSpeed <= thrown ? Math.min(mostSpeed, thrown) : 0, hop);
    return Math.sqrt(cap * cap + added * added) + HAIR;
  }

  /** One who rises no faster than it could be thrown has nothing left of its swing but its drift. */
  capOf({ leastDrift, mostDrift, mostSpeed }: Box, cap: number): number {
    return mostSpeed > this.thrown ? cap : Math.min(cap, Math.ceil(Math.max(mostDrift, -leastDrift)));
  }

  /** One who ends a tick rising faster than anything throws it has only been slowed by gravity. */
  capAfter({ leastSpeed }: Box, cap: number): number {
    if (leastSpeed <= Math.max(this.thrown, 2 * this.jump) + HAIR) return cap;
    return Math.sqrt(Math.max(this.swing ** 2, cap * cap - 2 * leastSpeed * this.pull));
  }
}

/** Parts `box` where its range from `least` to `most` passes a multiple of `grain`. */
function cut(box: Box, grain: number, least: "leastDrift" | "leastSpeed", most: "mostDrift" | "mostSpeed"): Box[] {
  const parts: Box[] = [];
  for (let index = Math.floor(box[least] / grain); parts.length === 0 || index * grain < box[most]; index++) {
    const part = copyOf(box);
    part[least] = Math.max(box[least], index * grain);
    part[most] = Math.min(box[most], (index + 1) * grain);
    parts.push(part);
  }
  return parts;
}

export const cutByDrift = (box: Box, grain: number): Box[] => cut(box, grain, "leastDrift", "mostDrift");
export const cutBySpeed = (box: Box, grain: number): Box[] => cut(box, grain, "leastSpeed", "mostSpeed");

const FOOTINGS = { none: 0, floor: 1, ladder: 2 } as const;

/** Boxes may be merged if this is the same for them. It is less than 2 ** 20. */
export function classOf({ leastDrift, mostDrift, leastSpeed, mostSpeed, grace, footing }: Box, grain: number): number {
  const drift = Math.floor((leastDrift + mostDrift) / 2 / grain) & 255;
  const speed = Math.floor((leastSpeed + mostSpeed) / 2 / grain) & 255;
  return (drift * 256 + speed) * 6 + (grace > 0 ? 3 : 0) + FOOTINGS[footing];
}

/** Holds every box of its class. */
export function wholeClassOf(box: Box, grain: number): Box {
  const leastDrift = Math.floor((box.leastDrift + box.mostDrift) / 2 / grain) * grain;
  const leastSpeed = Math.floor((box.leastSpeed + box.mostSpeed) / 2 / grain) * grain;
  return { ...box, leastDrift, mostDrift: leastDrift + grain, leastSpeed, mostSpeed: leastSpeed + grain };
}
