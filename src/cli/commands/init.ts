import { writeFileSync } from "node:fs";
import path from "node:path";
import { counted } from "../../engine/base";
import { firstGameText, GRID_SUFFIX } from "../../engine/convert";
import { printable } from "../../engine/draw";
import { GAME_FILE } from "../../engine/read";
import { filesIn, isListedLevel } from "../../node/folders";
import { setUpMerging } from "../../node/git/set-up";
import { isTaken } from "../../node/jobs/disk-folder";
import { command, COMMAND_FILE, EXIT, type ExitStatus, Failure } from "../command";
import { isFolder, onDisk, openFile } from "../level-files";
import { levelsIn } from "../map-files";

export const init = command({
  name: "init",
  summary: `Writes a first ${GAME_FILE} for the maps and levels in a folder, or sets up git.`,
  operands: "[DIR]",
  count: [0, 1],
  options: { git: { help: "Has git merge the levels of this repository with Eightdot, and does nothing else." } },
  run([folder = "."], { git }) {
    if (!isFolder(folder)) throw new Failure(EXIT.badCall, `${folder} is no folder`);
    if (git) return initGit(folder);
    const output = path.join(folder, GAME_FILE);
    if (isTaken(output)) throw new Failure(EXIT.badCall, `${output} is there already`);
    const files = onDisk(folder, () => filesIn(folder)).filter(
      (file) => isListedLevel(file) && !GRID_SUFFIX.test(file),
    );
    const maps = files.flatMap((file) => levelsIn(file, [])).flatMap((id) => openFile(id).map ?? []);
    const paths = files.map((file) => path.relative(folder, file).replaceAll(path.sep, "/"));
    const text = firstGameText(path.basename(path.resolve(folder)), paths, maps);
    onDisk(output, () => writeFileSync(output, text, { flag: "wx" }));
    console.log(
      printable(
        `wrote ${output}, for ${counted(files.length, "file")}: give it your character's numbers, and run "eightdot check"`,
      ),
    );
    return EXIT.ok;
  },
});

function initGit(folder: string): ExitStatus {
  const { attributes, hasChanged } = onDisk(folder, () => setUpMerging(path.resolve(folder), COMMAND_FILE));
  const next = hasChanged ? `: commit ${path.relative(".", attributes)}, and run this once in each clone` : "";
  console.log(printable(`git now merges levels with eightdot in this clone${next}`));
  return EXIT.ok;
}
