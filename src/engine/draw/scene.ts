import {
  type Bounds,
  boundsAt,
  boundsOf,
  cornersOf,
  grow,
  type Outline,
  type Point,
  shift,
  turn,
} from "../base/geometry";
import { mirror, UPENDED } from "../level/glyphs";
import type { Kind, Level, Thing } from "../level/level";
import { forEachIn } from "../level/things";
import type { DrawItem, DrawList, FillOrLine } from "./draw-list";

/** The width of a hollow part's line, in units. */
const LINE = 0.12;

/** The room for a mark where characters can be scaled, in shares of the box's shorter side. */
const [MARK_WIDTH, MARK_HEIGHT] = [1.1, 0.65];

export interface SceneOptions {
  /** Drives spins and animations. */
  readonly seconds: number;
  /** Leaves a thing out, such as a coin that has been taken. */
  readonly hides?: (thing: Thing) => boolean;
}

/** All of the level that may show in `view`, without the player. */
export function drawScene(level: Level, view: Bounds, { seconds, hides }: SceneOptions): DrawList {
  const list: DrawList = [];
  forEachIn(level, view, (thing) => {
    if (!hides?.(thing)) list.push(...drawThing(thing, seconds));
  });
  return list;
}

/** `spun` is how far the picture has turned beyond its own angle, in degrees. */
export function drawThing({ kind, x, y }: Thing, seconds = 0, spun = kind.spin * seconds): DrawList {
  const { look, color, size, flipX, flipY } = kind;
  const pivot: Point = [size[0] / 2, size[1] / 2];
  switch (look.type) {
    case "shape":
      return [drawOutline(kind.outline, [x, y], { color }, spun, pivot)];
    case "shapes": {
      const parts = look.parts.map(({ outline, hollow, ...fill }) =>
        drawOutline(outline, [x, y], hollow ? { ...fill, line: LINE } : fill, spun, pivot),
      );
      return look.mark ? [...parts, drawMark(look.mark, kind, [x + pivot[0], y + pivot[1]])] : parts;
    }
    case "image":
      return [
        {
          type: "image",
          picture: look.picture,
          bounds: boundsAt(x, y, ...size),
          flipX,
          flipY,
          angle: kind.angle + spun,
        },
      ];
    case "glyphs": {
      const frame = look.frames[Math.floor(seconds * look.fps) % look.frames.length] ?? [];
      const rows = flipX ? mirror(frame) : frame;
      return [{ type: "glyphs", rows: flipY ? rows.toReversed() : rows, bounds: boundsAt(x, y, ...size), color }];
    }
  }
}

function drawOutline(outline: Outline, [x, y]: Point, fill: FillOrLine, spun: number, pivot: Point): DrawItem {
  const place = (points: readonly Point[]): Point[] => turn(points, spun, pivot).map(([u, v]) => [x + u, y + v]);
  if (outline.type === "circle") {
    return { type: "circle", centre: place([outline.centre])[0] ?? [x, y], radius: outline.radius, ...fill };
  }
  if (outline.type === "polygon") return { type: "polygon", points: place(outline.points), ...fill };
  if (spun % 360 !== 0 || fill.line) return { type: "polygon", points: place(cornersOf(outline.bounds)), ...fill };
  return { type: "box", bounds: shift(outline.bounds, x, y), ...fill };
}

function drawMark(mark: string, { size, color, flipX, flipY }: Kind, middle: Point): DrawItem {
  const text = flipY ? Array.from(mark, (glyph) => UPENDED.get(glyph) ?? glyph).join("") : mark;
  const half = Math.min(...size) / 2;
  const bounds = grow(boundsOf([middle]), half * MARK_WIDTH, half * MARK_HEIGHT);
  return { type: "glyphs", rows: flipX ? mirror([text]) : [text], bounds, color };
}
