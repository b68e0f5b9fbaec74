// The platformer's built-in prefabs. Released prefabs never change in size or effects: stored levels depend on both.
import type { Effect } from "../../level/mechanics/effect-table";
import type { Prefab, Trigger } from "../../level/schema/schema";
import { LOOKS } from "./view/looks";

const onTouch = (...effects: Effect[]): Trigger => ({ on: "touch", do: effects });

// prettier-ignore
export const KIT_GROUPS: Readonly<Record<string, Readonly<Record<string, Prefab>>>> = {
  "Ways up": {
    ledge: { description: "Stops only a fall. Down with Jump drops through.", size: [1, 1], color: "#d09850", look: LOOKS.ledge, solid: true, oneWay: true },
    ladder: { description: "Up and Down climb it.", size: [1, 1], color: "#d09850", look: LOOKS.ladder, climbable: true },
    lift: {
      description: "Follows its path, and carries what stands on it.", size: [3, 0.5], color: "#30b0e0", look: LOOKS.lift,
      solid: true, motion: { type: "fly", speed: 3 },
    },
    spring: {
      description: "Throws the player up.", size: [1, 1], hitbox: { size: [1, 0.5] }, color: "#48d060", look: LOOKS.spring,
      trigger: onTouch({ type: "launch", speed: 25 }),
    },
  },
  "Keys and doors": {
    key: {
      description: 'Sets the flag "key", which opens a door.', size: [1, 1], color: "#f0a020", look: LOOKS.key,
      trigger: onTouch({ type: "set", flag: "key" }, { type: "remove" }),
    },
    door: { description: 'Solid until the flag "key" is set.', size: [1, 1], color: "#f0a020", look: LOOKS.door, solid: true, unless: "key" },
    switch: {
      description: 'Flips the flag "switch" at each touch.', size: [1, 1], color: "#e870d8", look: LOOKS.switch,
      trigger: onTouch({ type: "set", flag: "switch", to: "flip" }),
    },
  },
  "On the way": {
    walker: {
      description: "Walks to and fro. It kills, unless it is stomped.", size: [1, 1], color: "#ff5d6c", look: LOOKS.walker,
      motion: { type: "walk" }, trigger: onTouch({ type: "kill" }), stomp: [{ type: "remove" }, { type: "launch", speed: 14 }],
    },
    checkpoint: { description: "A death leads back to here.", size: [1, 1], color: "#30b0e0", look: LOOKS.checkpoint, trigger: onTouch({ type: "checkpoint" }) },
    goal: { description: "Wins the level.", size: [1, 1], color: "#48d060", look: LOOKS.goal, trigger: onTouch({ type: "finish" }) },
  },
};
