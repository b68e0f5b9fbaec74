// A Termdash prefab or object, as the fields of ours.
import { colord } from "colord";
import { boundsOf, clamp, tidy, type Bounds, type Point } from "../../base/geometry";
import { quote } from "../../base/quote";
import type { Effect } from "../../level/mechanics/effect-table";
import type { Prefab, Trigger } from "../../level/schema/schema";
import type { Manifest } from "../source";
import type { Parts, TermdashColor, TermdashEffect, TermdashShape } from "./schema";

/** The side of its cube, in pixels. */
export const UNIT = 32;

export const speedOf = (pixels: number): number => tidy((3 * pixels) / UNIT);

const ACTIVATIONS = { touch: "touch", touch_on_side: "side", jump_pressed: "jump" } as const;

export function colorOf(color: TermdashColor | null | undefined): string | undefined {
  const { LinearRgba: linear, Srgba: encoded } = color ?? {};
  const encode = (channel: number): number =>
    !linear ? channel : channel <= 0.0031308 ? 12.92 * channel : 1.055 * channel ** (1 / 2.4) - 0.055;
  const given = linear ?? encoded;
  if (!given) return undefined;
  const [r = 0, g = 0, b = 0] = [given.red, given.green, given.blue].map(
    (channel) => 255 * encode(clamp(channel, 0, 1)),
  );
  return colord({ r, g, b, a: given.alpha }).toHex();
}

/** In pixels about the object's position. */
interface Figure {
  readonly bounds: Bounds;
  readonly shape: Prefab["shape"];
}

export const centred = (width: number, height: number): Bounds => ({
  left: -width / 2,
  right: width / 2,
  bottom: -height / 2,
  top: height / 2,
});

function figureOf(given: TermdashShape | null | undefined): Figure | undefined {
  const { Rectangle, Circle, Triangle } = given ?? {};
  if (Rectangle) return { bounds: centred(Rectangle.x_length, Rectangle.y_length), shape: undefined };
  if (Circle) return { bounds: centred(2 * Circle.radius, 2 * Circle.radius), shape: "circle" };
  if (!Triangle) return undefined;
  const corners = [Triangle.a, Triangle.b, Triangle.c];
  const bounds = boundsOf(corners);
  const shape = corners.map((corner) => fractionsOf(corner, bounds));
  return { bounds, shape: String(shape.map(String).sort()) === "0,0,0.5,1,1,0" ? "triangle" : shape };
}

function fractionsOf([x, y]: Point, { left, bottom, right, top }: Bounds): [number, number] {
  return [tidy((x - left) / (right - left)), tidy((y - bottom) / (top - bottom))];
}

export interface Sprite {
  readonly path: string;
  readonly bounds: Bounds;
}

/** `corner` is that of its box, from its position, in units. Both are before any `scale`. */
export function fieldsOf(
  parts: Parts,
  sprite: Sprite | undefined,
  manifest: Manifest,
): { fields: Prefab; corner: Point } {
  const { visual, behavior } = parts;
  const [drawn, collider] = [
    sprite ? { bounds: sprite.bounds, shape: undefined } : figureOf(visual?.shape),
    figureOf(parts.collider),
  ];
  const { bounds, shape } = drawn ?? collider ?? { bounds: centred(UNIT, UNIT), shape: undefined };
  const spins = visual?.animations?.filter(({ type }) => type === "spin") ?? [];
  for (const { type } of visual?.animations ?? []) if (type !== "spin") manifest.drop(`the animation ${quote(type)}`);
  if (visual && !["shape", "sprite"].includes(visual.type)) manifest.drop(`the visual ${quote(visual.type)}`);
  if (behavior && !["solid", "trigger"].includes(behavior.type)) manifest.drop(`the behavior ${quote(behavior.type)}`);
  const [at, far] =
    collider && drawn
      ? [
          [collider.bounds.left, collider.bounds.bottom] as const,
          [collider.bounds.right, collider.bounds.top] as const,
        ].map((corner) => fractionsOf(corner, bounds))
      : [];
  const fields: Prefab = {
    size: [(bounds.right - bounds.left) / UNIT, (bounds.top - bounds.bottom) / UNIT],
    shape,
    hitbox: at &&
      far && { at, size: [tidy(far[0] - at[0]), tidy(far[1] - at[1])], shape: collider?.shape ?? undefined },
    color: visual ? colorOf(parts.color) : "#00000000",
    look: sprite && { type: "image", path: sprite.path },
    spin: spins.length > 0 ? spins.reduce((sum, spin) => sum + (spin.degrees_per_second ?? 0), 0) : undefined,
    solid: behavior?.type === "solid" || undefined,
    trigger: behavior?.type === "trigger" ? triggerOf(behavior, manifest) : undefined,
  };
  return { fields, corner: [bounds.left / UNIT, bounds.bottom / UNIT] };
}

function triggerOf({ activation, effect }: NonNullable<Parts["behavior"]>, manifest: Manifest): Trigger | undefined {
  const effects = effect && effectsOf(effect, manifest);
  if (effect && !effects) manifest.drop(`the effect ${quote(effect.type)}`);
  return effects ? { on: ACTIVATIONS[activation ?? "touch"], do: effects } : undefined;
}

function effectsOf(
  { type, speed_px, min_vertical_speed_px, multiplier, scale }: TermdashEffect,
  manifest: Manifest,
): Effect[] | undefined {
  const launch = (pixels: number | null | undefined): Effect[] =>
    typeof pixels === "number" ? [{ type: "launch", speed: speedOf(pixels) }] : [];
  switch (type) {
    case "kill_player":
      return [{ type: "kill" }];
    case "set_min_vertical_speed_px":
      return launch(speed_px);
    case "flip_gravity":
      return [{ type: "gravity", to: "flip" }, ...launch(min_vertical_speed_px)];
    case "set_gravity_up":
    case "set_gravity_down":
      return [{ type: "gravity", to: type === "set_gravity_up" ? "up" : "down" }];
    case "multiply_scroll_speed":
      return [{ type: "speed", times: multiplier ?? 1 }];
    case "set_scroll_speed_multiplier":
      return [{ type: "speed", to: multiplier ?? 1 }];
    case "set_player_scale": {
      const to = clamp(scale ?? 1, 0.5, 1);
      if (to !== (scale ?? 1))
        manifest.note(`a player scale of ${String(scale)} became ${to}, the nearest that there is`);
      return [{ type: "scale", to }];
    }
    default:
      return undefined;
  }
}
