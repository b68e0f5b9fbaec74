import type { Color } from "../../engine/base";

/** How one of the level's colours is painted, so that it shows against what is behind the level. */
export interface Ink {
  readonly fill: string;
  readonly edge: string;
  /** Between two boxes of this colour. */
  readonly seam: string;
  /** For characters, which have no edge. */
  readonly text: string;
  /** Whether the fill alone would be lost in the background. */
  readonly isFaint: boolean;
}

export interface Inks {
  /** Whether shapes are outlined, which tells them apart in an editor. */
  readonly hasEdges: boolean;
  inkOf(color: Color): Ink;
  /** The family of a level's characters. */
  readonly codeFont: string;
  /** In pixels. Characters that would be smaller stand out of their box, as they do in a terminal. */
  readonly leastFont?: number;
}
