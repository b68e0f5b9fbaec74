// What the game and the editor ask to have drawn, in level units. Nothing here knows of pixels or Braille.
import type { Color } from "../color";
import type { Bounds, Point } from "../geometry";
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
