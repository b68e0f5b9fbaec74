import { createHash } from "node:crypto";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { serialize } from "node:v8";
import { reasonOf } from "../../engine/base";
import { stemOf } from "../../engine/convert";
import { stampOf, WATCH_INTERVAL } from "../../node/files";
import type { ExportedLevel } from "../../node/jobs/job";
import { EXPORT_FORMATS, type ExportFormat, exportFormatOf } from "../../node/jobs/names";
import { partsOf } from "../../node/maps";
import { command, EXIT, Failure, oneOf, type Values } from "../command";
import { levelTextOf } from "../level-files";
import { joined, listingOf, openListed, orOwnGame, requireSound } from "../listing";
import { LEVEL_OPTION, withLevel } from "../map-files";
import { complain } from "../messages";
import { OUTPUT_OPTIONS, produce } from "../output";

const OPTIONS = {
  ...OUTPUT_OPTIONS,
  format: { value: "tmx|tmj|json|png|html", help: "Writes one file for each level, into the folder that -o names." },
  watch: { help: "Writes again on each save." },
  ...LEVEL_OPTION,
  braille: { help: "Gives the page the terminal's look." },
  route: { help: "Draws the proof into the picture." },
} as const;

const isPage = (format: ExportFormat): boolean => format === "html" || format === "zip";

export const exportCommand = command({
  name: "export",
  summary: "Writes levels as a page, a zip for itch.io, a picture, a Tiled map or plain JSON.",
  operands: "[FILE|DIR…] -o FILE.html|zip|png|tmx|tmj|json",
  count: [0, Infinity],
  options: OPTIONS,
  async run(given, values) {
    const operands = orOwnGame(given, "export FILE|DIR… -o FILE.html");
    const exporter = new Exporter(operands, values);
    if (!values.watch) return exporter.write().then(() => EXIT.ok);
    for (let isFirst = true; ; isFirst = false) {
      const before = exporter.stamp;
      // A slip in a level is mended by the next save, and one in the call is not.
      await exporter.write().catch((error: unknown) => {
        if (isFirst && !(error instanceof Failure && error.status === EXIT.badInput)) throw error;
        complain(reasonOf(error));
      });
      // The first pass only finds out which files to watch, and a save may have come during any.
      while (exporter.stamp === before) await pause(WATCH_INTERVAL);
    }
  },
});

class Exporter {
  private readonly format: ExportFormat;
  /** Every file that has been read, and the folders in which a new level may appear. */
  private readonly watched = new Set<string>();
  /** With what each was last made from. */
  private readonly written = new Map<string, string>();

  constructor(
    private readonly operands: readonly string[],
    private readonly values: Values<typeof OPTIONS>,
  ) {
    const { output, route, braille } = values;
    if (!output) throw new Failure(EXIT.badCall, "name the file to write, with -o FILE");
    this.format = values.format === undefined ? exportFormatOf(output) : oneOf("format", values.format, EXPORT_FORMATS);
    if (route && this.format !== "png")
      throw new Failure(EXIT.badCall, "--route is for a picture: name an output that ends in .png");
    if (braille && !isPage(this.format))
      throw new Failure(EXIT.badCall, "--braille is for a page: name an output that ends in .html or .zip");
  }

  get stamp(): string {
    return stampOf([...this.watched]);
  }

  async write(): Promise<void> {
    const { operands, values, format } = this;
    for (const operand of operands) this.watched.add(operand);
    const listing = joined(operands.map((operand) => listingOf(withLevel(operand, values.level))));
    for (const game of listing.games) this.watched.add(game.path);
    requireSound(listing.games);
    // A map that this has written into the folder is no input. Any other file in the output's place is.
    const opened = listing.played
      .map((id) => ({ id, file: openListed(id, listing) }))
      .filter(({ id, file }) => operands.includes(id) || !(file.map?.isExported && this.isOutput(id)));
    for (const { file } of opened)
      for (const used of [file.path, path.dirname(file.path), ...file.referred]) this.watched.add(used);
    if (opened.length === 0)
      throw new Failure(EXIT.badCall, `${operands.join(" ")} holds no *.level.json files and no maps`);
    const levels = opened.map(({ id, file }) => ({
      ...levelTextOf(id, listing.roots, file),
      id,
      folder: path.resolve(file.path, ".."),
    }));
    const inputs = [...listing.games.map((game) => game.path), ...levels.flatMap((level) => level.inputs)];
    for (const [output, some] of this.outputsOf(levels)) {
      const stamp = createHash("sha256")
        .update(serialize(some))
        .update(stampOf(some.flatMap(({ tune }) => tune ?? [])))
        .digest("hex");
      if (this.written.get(output) === stamp) continue;
      const job = {
        type: "export",
        format,
        levels: some,
        isBraille: values.braille,
        hasRoute: values.route,
        dist: __dirname,
      } as const;
      await produce({ job, inputs }, { ...values, output, force: values.force === true || this.written.has(output) });
      this.written.set(output, stamp);
    }
  }

  private isOutput(id: string): boolean {
    const { output = "", format } = this.values;
    const file = path.resolve(id);
    return format === undefined
      ? file === path.resolve(output)
      : path.dirname(file) === path.resolve(output) && file.endsWith(`.${format}`);
  }

  private outputsOf<Level extends ExportedLevel & { id: string }>(
    levels: readonly Level[],
  ): Map<string, readonly Level[]> {
    const {
      format,
      values: { output = "" },
    } = this;
    if (this.values.format === undefined) {
      if (levels.length === 1 || isPage(format)) return new Map([[output, levels]]);
      throw new Failure(
        EXIT.badCall,
        `a .${format} file is of one level, and these are ${levels.length}: name one, or give -o DIR --format ${format}`,
      );
    }
    const [outputs, takers] = [new Map<string, readonly Level[]>(), new Map<string, string>()];
    for (const level of levels) {
      const { file, level: part } = partsOf(level.id);
      const name = `${stemOf(file)}${part === undefined ? "" : `-${part.replace(/[^\p{L}\p{N}_]+/gu, "-")}`}.${format}`;
      const other = takers.get(name.toLowerCase());
      if (other !== undefined)
        throw new Failure(
          EXIT.badCall,
          `${other} and ${level.id} would both be ${name}: export their folders one by one`,
        );
      takers.set(name.toLowerCase(), level.id);
      outputs.set(path.join(output, name), [level]);
    }
    return outputs;
  }
}
