// What a cave's shapes are learned from.
import { gameOf } from "../../games/games";
import { Terrain, COLUMN, ROW } from "../../games/platformer/terrain";
import type { Level } from "../../level/level";
import { GenerationError } from "../progress";
import { Grid, OPEN, ROCK } from "./grid";

/** Slopes, domes, stalactites, ledges and a shaft, and nothing that is only noise. */
const OURS = [
  "##########################################################################",
  "##########################################################################",
  "##########################################################################",
  "###############       ######   ######################         ############",
  "###########             ###       ########   ######              #########",
  "########                 #           ####     ####                  ######",
  "######                   #            ##       ##                    #####",
  "#####                                           #                    #####",
  "#####                                                                #####",
  "#####         ########                                 #########     #####",
  "#####                              ###########           #####       #####",
  "#####                                #######                         #####",
  "#####                                                                #####",
  "######                                                               #####",
  "########                  #####                                    #######",
  "###########            ###########                 ######        #########",
  "################     ################   #######################   ########",
  "#####################################   #######################   ########",
  "#####################################   #######################   ########",
  "#####################################   #######################   ########",
  "###########                  #######      #####################   ########",
  "########                                      ###########           ######",
  "#######                                                              #####",
  "#######                                                              #####",
  "#######      ######                                                  #####",
  "#######     #########                            #######            ######",
  "#########################               ###################       ########",
  "###########################          #####################################",
  "##########################################################################",
  "##########################################################################",
  "##########################################################################",
];

const MOST_CELLS = 250_000;

/** Of a user's level, where its rock is. */
export function exampleOf(level?: Level): Grid {
  if (!level) return gridOf(OURS[0]?.length ?? 0, OURS.length, (column, row) => OURS.at(-1 - row)?.[column] === ROCK);
  if (gameOf(level).runsByItself) throw new GenerationError("the example is a runner level, and a cave needs a cave");
  const { bounds, space, origin } = Terrain.of(level);
  const left = origin[0] + Math.ceil((bounds.left - origin[0]) / COLUMN) * COLUMN;
  const bottom = origin[1] + Math.ceil((bounds.bottom - origin[1]) / ROW) * ROW;
  const [width, height] = [Math.floor((bounds.right - left) / COLUMN), Math.floor((bounds.top - bottom) / ROW)];
  if (width * height > MOST_CELLS) throw new GenerationError(`the example has more than ${MOST_CELLS} cells`);
  return gridOf(width, height, (column, row) =>
    space.isRock([left + (column + 0.5) * COLUMN, bottom + (row + 0.5) * ROW]),
  );
}

function gridOf(width: number, height: number, isRock: (column: number, row: number) => boolean): Grid {
  const grid = new Grid(width, height, ROCK);
  for (const [column, row] of grid.where((...cell) => !isRock(...cell))) grid.set(column, row, OPEN);
  return grid;
}
