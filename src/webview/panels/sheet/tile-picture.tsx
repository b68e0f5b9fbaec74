import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { longestOf } from "../../../engine/base";
import { autoTilesIn, type SheetLook } from "../../../engine/edit";
import { DEFAULTS, tileOf, type Tileset } from "../../../engine/level";
import { bitmapOf } from "../../../browser/paint";

type TileRows = readonly (readonly (number | undefined)[])[];

interface Props {
  readonly tileset: Tileset;
  /** Each is rows of tiles, from the top. */
  readonly frames: readonly TileRows[];
  readonly fps?: number;
  /** The most that it may take each way, in CSS pixels. */
  readonly room: number;
}

export function TilePicture({ tileset, frames, fps = DEFAULTS.glyphs.fps, room }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { tile, picture, margin, spacing } = tileset;
  const [width, height] = [longestOf(frames[0] ?? []) * tile[0], (frames[0]?.length ?? 0) * tile[1]];
  const fitting = room / Math.max(width, height, 1);
  const scale = fitting >= 2 ? Math.floor(fitting) : fitting;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    let shown = 0;
    const draw = (): void => {
      context?.clearRect(0, 0, width, height);
      frames[shown++ % frames.length]?.forEach((row, down) =>
        row.forEach((number, across) => {
          const cut = number === undefined ? undefined : tileOf(tileset, number);
          if (cut) context?.drawImage(bitmapOf(cut).image, across * tile[0], down * tile[1]);
        }),
      );
    };
    draw();
    if (frames.length < 2 || document.body.matches(".vscode-reduce-motion")) return undefined;
    const timer = setInterval(draw, 1000 / fps);
    return () => clearInterval(timer);
  }, [picture, fps, JSON.stringify([frames, tile, margin, spacing])]);
  const style = {
    width: `${width * scale}px`,
    height: `${height * scale}px`,
    imageRendering: scale >= 1 ? "pixelated" : "auto",
  };
  return <canvas class="tile-picture" ref={canvas} {...{ width, height, style }} />;
}

/** An auto-tile shows as a block of four corners. */
export function LookPicture({ tileset, look, room }: { tileset: Tileset; look: SheetLook; room: number }): VNode {
  if (look.type === "auto")
    return <TilePicture {...{ tileset, room }} frames={[autoTilesIn(["##", "##"], look, tileset)]} />;
  return <TilePicture {...{ tileset, room }} frames={look.frames.map((tile) => [[tile]])} fps={look.fps} />;
}
