// What a thing is drawn as and collides as, where that isn't its shape. Each `error` text finishes "… must be".
import * as z from "zod";
import { LIMITS } from "../../base/limits";
import { DEFAULTS } from "./defaults";
import { suchAs } from "./examples";
import { autoLook, fps, placement, tileLook } from "./tilesets";
import { color, flag, fractions, kind, number, optional, path, shape, text } from "./values";

const share = number.positive().max(1000);

const shapeInBox = {
  at: optional(fractions, "Its bottom-left corner, in fractions of the box.", DEFAULTS.hitbox.at),
  size: optional(
    z.tuple([share, share], suchAs("two fractions of the box", [0.5, 1])),
    "Its size, in fractions of the box, which it may exceed.",
    DEFAULTS.hitbox.size,
  ),
  shape: optional(shape, "Its shape.", DEFAULTS.hitbox.shape),
};

export const hitbox = z
  .object(shapeInBox, suchAs("a hitbox", { at: [0.25, 0], size: [0.5, 0.5] }))
  .meta({ id: "hitbox" });

const part = z
  .object(
    {
      ...shapeInBox,
      color: optional(color, "A CSS colour. Without one it has the object's."),
      hollow: optional(flag, "Draws only a line along the inside of its edge.", DEFAULTS.part.hollow),
      fine: optional(flag, "Leaves it out of a terminal with under 10 dots to a unit.", DEFAULTS.part.fine),
    },
    suchAs("a part", { shape: "circle", hollow: true }),
  )
  .meta({ id: "part" });

export const look = z
  .discriminatedUnion(
    "type",
    [
      z.object({
        type: kind("image", "A PNG picture, stretched over the box."),
        path: path.describe("The picture's path, relative to this file."),
        ...placement,
      }),
      tileLook,
      autoLook,
      z.object({
        type: kind("glyphs", "Characters, each in a terminal cell of its own."),
        frames: z
          .array(z.array(text, suchAs("a list of rows", ["<>"])), suchAs("a list of frames", [["<>"]]))
          .min(1, "at least one frame")
          .describe("The frames of the animation. Each is a list of rows, from top to bottom."),
        fps,
      }),
      z.object({
        type: kind("shapes", "A drawing made of shapes, which stays sharp at any size."),
        parts: z
          .array(part, suchAs("a list of parts", [{ shape: "circle" }]))
          .min(1, "at least one part")
          .max(LIMITS.parts, `at most ${LIMITS.parts} parts`)
          .describe("From back to front. They flip, turn and spin with the object."),
        mark: optional(
          text.regex(/^.{1,4}$/u, "one to four characters"),
          "Up to four characters over the box's middle, which can be read in the smallest terminal. They flip, but never turn.",
        ),
      }),
    ],
    suchAs("a look", { type: "image", path: "saw.png" }),
  )
  .meta({ id: "look" });
