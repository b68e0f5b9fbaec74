import { expect, test } from "vitest";
import { EVERYWHERE } from "../../src/engine/level/things";
import { given } from "../../src/engine/repair/budget";
import { piecesIn } from "../../src/engine/repair/pieces";
import { candidatesOf } from "../../src/engine/repair/screening";
import { finished } from "../../src/engine/solve/core/work";
import { levelOf } from "../support/play";

const STOMPED = { trigger: { on: "touch", do: [{ type: "kill" }] }, stomp: [] };
const objects = [{ prefab: "spike" }, { prefab: "spike" }, { prefab: "block" }, STOMPED];
const level = levelOf({
  mode: "platformer",
  finish: "right",
  objects: objects.map((object, x) => ({ ...object, at: [5 + x, 0] })),
});

/** The objects of each try, when every object is moved in turn. */
function tries(passage) {
  const changes = piecesIn(level, EVERYWHERE).map((piece) => ({ parts: [{ type: "move", piece, by: [0, 1] }] }));
  const tried = [];
  const screen = ({ parts }) => {
    tried.push(parts.map(({ type, piece }) => `${type} ${piece.home.index}`).join());
    return given(passage);
  };
  for (const candidate of candidatesOf(changes, screen)) finished(candidate.screen());
  return tried;
}

test("no hazard is moved where it doesn't help to remove them all, unless it can be bounced on", () => {
  expect(tries(undefined)).toEqual(["remove 0,remove 1", "move 2", "move 3"]);
});

test("each is where that helps", () => {
  expect(tries({})).toEqual(["remove 0,remove 1", "move 0", "move 1", "move 2", "move 3"]);
});
