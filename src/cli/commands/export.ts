import path from "node:path";
import { exportFormatOf } from "../../node/jobs/names";
import { command, EXIT, Failure } from "../command";
import { levelTextOf } from "../level-files";
import { joined, isListedLevel, listingOf, openListed, orOwnGame, requireSound } from "../listing";
import { OUTPUT_OPTIONS, produce } from "../output";

export const exportCommand = command({
  name: "export",
  summary: "Writes one page that plays these levels offline, a zip of it for itch.io, or a level's picture.",
  operands: "[FILE|DIR…] -o FILE.html|zip|png",
  count: [0, Infinity],
  options: {
    ...OUTPUT_OPTIONS,
    braille: { help: "Gives the page the terminal's look." },
    route: { help: "Draws the proof into the picture." },
  },
  run(given, values) {
    const operands = orOwnGame(given, "export FILE|DIR… -o FILE.html");
    const listing = joined(operands.map((operand) => listingOf(operand)));
    requireSound(listing.games);
    // A prefab file that is named outright is refused as no level.
    const files = listing.files.filter((file) => isListedLevel(file) || operands.includes(file));
    if (files.length === 0) throw new Failure(EXIT.badCall, `${operands.join(" ")} holds no *.level.json files`);
    const levels = files.map((file) => ({
      ...levelTextOf(file, listing.roots, openListed(file, listing)),
      folder: path.resolve(file, ".."),
    }));
    const inputs = [...listing.games.map((game) => game.path), ...levels.flatMap((level) => level.inputs)];
    const format = exportFormatOf(values.output ?? "");
    if (values.output && values.route && format !== "png")
      throw new Failure(EXIT.badCall, "--route is for a picture: name an output that ends in .png");
    if (values.braille && format === "png")
      throw new Failure(EXIT.badCall, "--braille is for a page: name an output that ends in .html or .zip");
    if (format === "png" && levels.length > 1)
      throw new Failure(EXIT.badCall, `a picture is of one level, and these are ${levels.length}: name one`);
    return produce(
      {
        job: { type: "export", format, levels, isBraille: values.braille, hasRoute: values.route, dist: __dirname },
        inputs,
      },
      values,
    );
  },
});
