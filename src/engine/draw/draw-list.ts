// What the game and the editor ask to have drawn, in level units. Nothing here knows of pixels or Braille.
import type { Color } from "../color";
import { boundsOf, cornersOf, type Bounds, type Point } from "../geometry";
import type { Picture } from "../level/pictures";

export type DrawItem =
  | { readonly type: "box"; readonly bounds: Bounds; readonly color: Color }
  | { readonly type: "polygon"; readonly points: readonly Point[]; readonly color: Color }
  | { readonly type: "circle"; readonly centre: Point; readonly radius: number; readonly color: Color }
  /** Stretched over `bounds`, mirrored, and then turned counter-clockwise about their centre. */
  | {
      readonly type: "image";
      readonly picture: Picture;
      readonly bounds: Bounds;
      readonly flipX: boolean;
      readonly flipY: boolean;
      readonly angle: number;
    }
  /** Rows of characters from top to bottom, centred in `bounds`. A space shows what is behind it. */
  | { readonly type: "glyphs"; readonly rows: readonly string[]; readonly bounds: Bounds; readonly color: Color };

/** From back to front. */
export type DrawList = DrawItem[];

export function scaled(list: DrawList, factor: number, [fixedX, fixedY]: Point): DrawList {
  const place = ([x, y]: Point): Point => [fixedX + (x - fixedX) * factor, fixedY + (y - fixedY) * factor];
  return list.map((item) => {
    if (item.type === "polygon") return { ...item, points: item.points.map(place) };
    if (item.type === "circle") return { ...item, centre: place(item.centre), radius: item.radius * factor };
    return { ...item, bounds: boundsOf(cornersOf(item.bounds).map(place)) };
  });
}
