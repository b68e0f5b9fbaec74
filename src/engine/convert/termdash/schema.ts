// Termdash's level and prefab files. A field that is null is absent.
import * as z from "zod";

const number = z.number().min(-1e9).max(1e9);
const length = number.positive();
const pair = z.tuple([number, number]);
const channels = z.object({ red: number, green: number, blue: number, alpha: number.default(1) });
const color = z.looseObject({ LinearRgba: channels.nullish(), Srgba: channels.nullish() });

const shape = z.looseObject({
  Rectangle: z.object({ x_length: length, y_length: length }).nullish(),
  Circle: z.object({ radius: length }).nullish(),
  Triangle: z.object({ a: pair, b: pair, c: pair }).nullish(),
});

const effect = z.looseObject({
  type: z.string(),
  speed_px: number.nullish(),
  min_vertical_speed_px: number.nullish(),
  multiplier: number.nullish(),
  scale: number.nullish(),
});

export const partsSchema = z.looseObject({
  color: color.nullish(),
  collider: shape.nullish(),
  visual: z
    .looseObject({
      type: z.string(),
      shape: shape.nullish(),
      path: z.string().nullish(),
      animations: z.array(z.object({ type: z.string(), degrees_per_second: number.nullish() })).nullish(),
    })
    .nullish(),
  behavior: z
    .object({
      type: z.string(),
      activation: z.enum(["touch", "touch_on_side", "jump_pressed"]).nullish(),
      effect: effect.nullish(),
    })
    .nullish(),
});

export const objectSchema = partsSchema.extend({
  prefab: z.string().nullish(),
  position: pair,
  scale: length.nullish(),
});

export const prefabsSchema = z.record(z.string(), partsSchema);

export const worldSchema = z.looseObject({
  name: z.string().nullish(),
  description: z.string().nullish(),
  scroll_speed_px: length,
  player: z.object({ spawn: pair, size: z.tuple([length, length]), color: color.nullish() }),
  ground: z.object({
    y: number,
    height: length,
    color: color.nullish(),
    segments: z.array(z.object({ start_x: number, width: number })).nullish(),
  }),
  objects: z.array(objectSchema).nullish(),
  music_path: z.string().nullish(),
  audio_visualizer: z.object({ bar_count: z.int().nullish() }).nullish(),
});

export type Parts = z.infer<typeof partsSchema>;
export type TermdashShape = z.infer<typeof shape>;
export type TermdashColor = z.infer<typeof color>;
export type TermdashEffect = z.infer<typeof effect>;
