import { formatLevel } from "../json/edit/format";

/** A small level that can be won: a spike, a step and a pit. */
export function newLevelText(name: string): string {
  return formatLevel({
    name,
    ground: [
      { from: -12, to: 30 },
      { from: 33, to: 48 },
    ],
    objects: [
      { prefab: "spike", at: [10, 0] },
      { prefab: "block", at: [19, 0], size: [4, 1] },
      { prefab: "spike", at: [40, 0] },
    ],
  });
}

/** A small cave that can be won: a step, a ledge to hook and a pool. */
export function newCaveText(name: string): string {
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
  return formatLevel({
    name,
    mode: "explorer",
    player: { at: [3, 4] },
    layers: [{ name: "terrain", rows }],
    objects: [
      { prefab: "plant", at: [22, 4] },
      { prefab: "diamond", at: [20, 18] },
      { prefab: "diamond", at: [38, 4] },
    ],
  });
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
