import { GAMES } from "../games/games";
import { formatLevel } from "../json/edit/format";
import { type LevelFiles, NO_FILES } from "../level/files";
import { DEFAULTS } from "../level/schema/defaults";
import type { AuthoredLevel, Mode } from "../level/schema/schema";
import { readLevel } from "./read";

/** The mode of the game file that a level among `files` would take, if that names one. */
export const modeAmong = (files: LevelFiles): Mode | undefined =>
  readLevel("{}", { fileName: "", files }).level?.gameFile?.mode;

/** A small level that can be won. It is of its game's mode unless another is asked for, and repeats nothing of the game. */
export function newLevelText(name: string, files = NO_FILES, asked?: Mode): string {
  const usual = modeAmong(files) ?? DEFAULTS.level.mode;
  const mode = asked ?? usual;
  return formatLevel({ name, mode: mode === usual ? undefined : mode, ...TEMPLATES[mode]() });
}

const TEMPLATES: Readonly<Record<Mode, () => AuthoredLevel>> = { runner, explorer: cave, platformer };

/** A spike, a step and a pit. */
function runner(): AuthoredLevel {
  return {
    ground: [
      { from: -12, to: 30 },
      { from: 33, to: 48 },
    ],
    objects: [
      { prefab: "spike", at: [10, 0] },
      { prefab: "block", at: [19, 0], size: [4, 1] },
      { prefab: "spike", at: [40, 0] },
    ],
  };
}

/** A step, a ledge to hook and a pool. */
function cave(): AuthoredLevel {
  const rows = [
    "##########################################",
    "######                               #####",
    "###                                    ###",
    "#                                        #",
    "#                ########                #",
    "#                                        #",
    "#                                        #",
    "#                                        #",
    "#                                        #",
    "#         ####                           #",
    "#       ######                           #",
    "############################~~~~~~~~~#####",
    "##########################################",
  ];
  return {
    player: { at: [3, 4] },
    layers: [{ name: "terrain", rows }],
    objects: [
      { prefab: "plant", at: [22, 4] },
      { prefab: "diamond", at: [20, 18] },
      { prefab: "diamond", at: [38, 4] },
    ],
  };
}

/** A pit, a key up a ladder, a spike and a door. It asks little, so that a game's own character can win it too. */
function platformer(): AuthoredLevel {
  const rows = [
    "                    ####",
    "                    ####",
    "                    ####",
    "          H----     ####",
    "          H         ####",
    "          H",
    "          H",
    "    ##    H      ^",
    "#######  ###################",
    "#######  ###################",
  ];
  return {
    player: { at: [1, 2] },
    layers: [{ name: "terrain", rows }],
    objects: [
      { prefab: "key", at: [14, 7] },
      { prefab: "door", at: [20, 2], size: [1, 3] },
      { prefab: "goal", at: [26, 2] },
    ],
  };
}

/** A game file with the six numbers that most games have, at their defaults. */
export function newGameText(name: string): string {
  const { player, physics } = GAMES.platformer.defaults;
  return `{
  "name": ${JSON.stringify(name)},
  "mode": "platformer",
  // One unit is one tile, and times are in seconds.
  "player": {
    "size": [${player.size.join(", ")}], // Its width and height.
    "speed": ${player.speed} // At a full run.
  },
  "physics": {
    "gravity": ${physics.gravity},
    "jumpHeight": ${physics.jumpHeight}, // Of a full jump.
    "acceleration": ${physics.acceleration}
  }
}
`;
}

/** The name in what was typed for a new level, with or without the file's suffix. */
export function levelNameIn(typed: string): string {
  return typed
    .trim()
    .replace(/(\.level)?(\.json)?$/i, "")
    .trim();
}

/** Why a new level's file can't have this name, if it can't. */
export function faultOfName(name: string): string | undefined {
  if (name === "") return "Type a name.";
  if (name.startsWith(".")) return "A name that starts with a dot would hide the file.";
  return /[\\/:*?"<>|\p{Cc}]/u.test(name) ? "A file's name can't hold any of \\ / : * ? \" < > |" : undefined;
}

export const NAME_TAKEN = "There is a level of that name already.";
