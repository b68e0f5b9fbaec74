// The parts that creatures and lifts are made of. Each `error` text finishes "… must be".
import * as z from "zod";
import { DEFAULTS } from "./defaults";
import { suchAs } from "./examples";
import { kind, optional, speed } from "./values";

export const motion = z
  .discriminatedUnion(
    "type",
    [
      z.object({
        type: kind(
          "fly",
          "Flies straight from `at` through each waypoint of `path`, and from the last back to the first.",
        ),
        speed: optional(speed, "Units a second.", DEFAULTS.fly.speed),
      }),
      z.object({
        type: kind("swim", "Swims to and fro for as long as there is liquid. With `flip` it sets off to the left."),
        speed: optional(speed, "Units a second.", DEFAULTS.swim.speed),
      }),
      z.object({
        type: kind(
          "walk",
          "Walks along its floor, and turns at a wall or an edge. With `flip` it sets off to the left.",
        ),
        speed: optional(speed, "Units a second.", DEFAULTS.walk.speed),
      }),
      z.object({
        type: kind("guard", "Waits at the top of what it can climb, and drops to push off a player below it."),
        speed: optional(speed, "Units a second, as it drops.", DEFAULTS.guard.speed),
        back: optional(speed, "Units a second, as it climbs back.", DEFAULTS.guard.back),
      }),
    ],
    suchAs("a motion", { type: "fly" }),
  )
  .meta({ id: "motion" });

export const emitter = z
  .object(
    { speed: optional(speed, "Units a second at which its highlights run down.", DEFAULTS.emitter.speed) },
    suchAs("fields in braces", { speed: 16 }),
  )
  .meta({ id: "emitter" });
