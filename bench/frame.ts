// Drawing, and the step, with no terminal.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Drawille from "drawille-canvas";
import { ROOT } from "../scripts/paths.ts";
import { toPixels } from "../src/engine/draw/camera.ts";
import { Cells } from "../src/engine/draw/cells.ts";
import { changes } from "../src/engine/draw/escapes.ts";
import { Painter } from "../src/engine/draw/painter.ts";
import { RUNNER } from "../src/engine/games/runner/game.ts";
import type { Scene } from "../src/engine/games/shared/attempt.ts";
import { replay } from "../src/engine/games/shared/game.ts";
import { inputsOf, routeOf } from "../src/engine/games/shared/keys.ts";
import { prove } from "../src/engine/generate/runner/course.ts";
import { worldOf } from "../src/engine/generate/world.ts";
import { loadRapier } from "../src/engine/physics/rapier.ts";
import type { World } from "../src/engine/physics/world.ts";
import { NO_BEST } from "../src/engine/session/best.ts";
import { Play } from "../src/engine/session/play.ts";
import { drawPlay, sceneRegion } from "../src/engine/session/screens/play-screen.ts";
import { DiskFiles } from "../src/node/files.ts";
import { middlePair, timed, type Figure } from "./figure.ts";
import { crowdedText } from "./levels.ts";

const SIZE = { columns: 200, rows: 50 };
const LEVELS = path.join(ROOT, "levels");
const rapier = await loadRapier();

/** Plays the solver's route. */
function* framesOf(world: World): Generator<Play> {
  const play = new Play(world, NO_BEST, { isWatched: true, inputs: prove(world).inputs });
  for (; play.state === "playing"; yield play) play.tick(0, sceneRegion(world.level, SIZE));
  if (play.state !== "victory") throw new Error(`The route through "${world.level.name}" does not win.`);
}

function drawOurs(pictures: readonly Scene[]): void {
  const painter = new Painter();
  let [shown, cells] = [new Cells(SIZE.columns, SIZE.rows), new Cells(SIZE.columns, SIZE.rows)];
  for (const { list, camera } of pictures) {
    cells.clear();
    painter.paint(list, camera, cells, { column: 0, row: 0, ...SIZE });
    changes(shown, cells);
    [shown, cells] = [cells, shown];
  }
}

/** Clipped to the screen and cleared in one call, which is the quickest that it can be used. It draws no text. */
function drawWithDrawille(pictures: readonly Scene[]): void {
  const [width, height] = [2 * SIZE.columns, 4 * SIZE.rows];
  const context = new Drawille(width, height).getContext("2d");
  for (const { list, camera } of pictures) {
    context._canvas.clear();
    for (const item of list) {
      context.beginPath();
      if (item.type === "box" || item.type === "image") {
        const [left = 0, top = 0] = toPixels(camera, [item.bounds.left, item.bounds.top]).map((value) =>
          Math.max(value, 0),
        );
        const [right, bottom] = toPixels(camera, [item.bounds.right, item.bounds.bottom]);
        context.fillRect(left, top, Math.min(right, width) - left, Math.min(bottom, height) - top);
      } else if (item.type === "polygon" || item.type === "circle") {
        if (item.type === "circle")
          context.arc(...toPixels(camera, item.centre), item.radius * camera.zoom, 0, 2 * Math.PI);
        else item.points.forEach((point, index) => context[index ? "lineTo" : "moveTo"](...toPixels(camera, point)));
        context[item.line ? "stroke" : "fill"]();
      }
    }
    context.toString();
  }
}

function bytesOf(world: World): { sent: number; whole: number } {
  const screen = { painter: new Painter(), isMuted: false, hasNext: false, hasFocus: true, hasReleases: true };
  let [shown, count, sent, whole]: [Cells | undefined, number, number, number] = [undefined, 0, 0, 0];
  for (const play of framesOf(world)) {
    const cells = new Cells(SIZE.columns, SIZE.rows);
    drawPlay(play, screen, cells);
    sent += Buffer.byteLength(changes(shown, cells));
    whole += Buffer.byteLength(changes(undefined, cells));
    [shown, count] = [cells, count + 1];
  }
  return { sent: sent / count, whole: whole / count };
}

export async function* measure(): AsyncGenerator<Figure> {
  const worlds = readdirSync(LEVELS)
    .filter((name) => name.endsWith(".level.json"))
    .map((name) => worldOf(readFileSync(path.join(LEVELS, name), "utf8"), rapier, new DiskFiles(LEVELS, [LEVELS])))
    .filter(({ level }) => level.mode === "runner");
  const extras = { afterwards: 0, checkpoints: [], markColor: 0xffffffff };
  const pictures = Array.from(framesOf(worlds[4]!), ({ attempt }) => attempt.sceneIn(SIZE, extras));
  const perFrame = (draw: typeof drawOurs): number => timed(() => draw(pictures)) / pictures.length;
  const [value, peerValue] = middlePair(5, () => [perFrame(drawOurs), perFrame(drawWithDrawille)]);
  const work = "A 200×50 frame in colour, from draw list to escape codes";
  yield {
    work,
    value,
    unit: "ms",
    peer: "drawille-canvas",
    peerValue,
    target: "ratio under 0.333",
    isMet: 3 * value <= peerValue,
  };

  const { sent, whole } = worlds
    .map(bytesOf)
    .reduce((worst, each) => (each.sent / each.whole > worst.sent / worst.whole ? each : worst));
  const repaint = { peer: "a full repaint", peerValue: whole, target: "ratio under 0.2", isMet: 5 * sent <= whole };
  yield {
    work: "Bytes for a 200×50 frame, in the worst runner level of levels/",
    value: sent,
    unit: "bytes",
    ...repaint,
  };

  const [small, large] = [100, 100_000].map((count) => worldOf(crowdedText(count), rapier));
  const route = routeOf(inputsOf([97]));
  const tick = (world: World): number =>
    timed(() => Array.from({ length: 500 }, () => replay(RUNNER, world, route, 200))) / 100;
  const [slow, quick] = middlePair(9, () => [tick(large!), tick(small!)]);
  yield {
    work: "A tick among 100,000 objects",
    value: slow,
    unit: "µs",
    peer: "100 objects",
    peerValue: quick,
    target: "ratio under 1.5",
    isMet: slow <= 1.5 * quick,
  };
}
