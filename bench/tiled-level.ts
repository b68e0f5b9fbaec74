// A level that is all tiles, and its sheet.
import { encode } from "fast-png";

const [TILE, COLUMNS, ROWS] = [16, 12, 5];

/** A blob of 12×4 opaque tiles, and under it a row of tiles that are half clear. */
export function tileSheet(): Uint8Array {
  const [width, height] = [TILE * COLUMNS, TILE * ROWS];
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const tile = Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
    const isClear = tile > 48 && (x + y + tile) % 8 < 4;
    return [60 + ((tile * 37) % 120), 70 + ((x * y) % 40), 90 + ((tile * 11) % 90), isClear ? 0 : 255];
  });
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) });
}

/** Four layers of `side` by `side` cells, all filled but for the floors' gaps. One cell in 50 of a layer is animated. */
export function tiledLevel(side: number): object {
  const tile = (...frames: number[]): object => ({ look: { type: "tile", tileset: "sheet", frames } });
  const rowsOf = (characterAt: (x: number, y: number) => string): string[] =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, x) => characterAt(x, side - 1 - row)).join(""),
    );
  const middle = side / 2;
  const isRoom = (x: number, y: number): boolean => Math.abs(x - middle) < 3 && y >= middle && y < middle + 3;
  return {
    mode: "platformer",
    background: "#1b1f3b",
    tilesets: { sheet: { path: "sheet.png", tile: [TILE, TILE] } },
    player: { at: [middle, middle] },
    prefabs: { rock: { solid: true, look: { type: "auto", tileset: "sheet", layout: "blob" } } },
    layers: [
      { name: "Wall", legend: { a: tile(48) }, rows: rowsOf(() => "a") },
      {
        name: "Moss",
        legend: { a: tile(49), b: tile(50, 51) },
        rows: rowsOf((x, y) => ((x + 7 * y) % 50 ? "a" : "b")),
      },
      {
        name: "Rock",
        legend: { "#": "rock", a: tile(52) },
        rows: rowsOf((x, y) => (isRoom(x, y) || (x + 3 * y) % 7 === 0 ? "a" : "#")),
      },
      {
        name: "Mist",
        front: true,
        opacity: 0.5,
        legend: { a: tile(53), b: tile(54) },
        rows: rowsOf((x, y) => ((x + y) % 2 ? "a" : "b")),
      },
    ],
    objects: [{ prefab: "goal", at: [middle + 2, middle] }],
  };
}
