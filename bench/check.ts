// Reading a large level, as a whole process. The peer is Debian's `tiled`.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { bundle } from "../scripts/bundle.ts";
import { ROOT } from "../scripts/paths.ts";
import type { Figure } from "./figure.ts";
import { crowdedLevel, crowdedText } from "./levels.ts";
import { usualCostOf, type Cost } from "./process.ts";

const FOLDER = path.join(ROOT, ".cache/bench");

function mapOf(count: number): string {
  const objects = (crowdedLevel(count).objects as { prefab: string; at: number[]; color?: string }[]).map(
    ({ prefab, at, color }, index) => {
      const tag = `<object id="${index + 1}" type="${prefab}" x="${32 * at[0]!}" y="${-32 * at[1]!}" width="32" height="32"`;
      return color ? `${tag}><properties><property name="color" value="${color}"/></properties></object>` : `${tag}/>`;
    },
  );
  const head = '<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">';
  return `<?xml version="1.0"?>\n${head}\n<objectgroup id="1" name="objects">\n${objects.join("\n")}\n</objectgroup>\n</map>\n`;
}

async function checking(count: number): Promise<Cost> {
  const file = path.join(FOLDER, `${count}.level.json`);
  await writeFile(file, crowdedText(count));
  return usualCostOf(process.execPath, ["dist/cli.cjs", "check", "--no-solve", file]);
}

export async function* measure(): AsyncGenerator<Figure> {
  await Promise.all([bundle(), mkdir(FOLDER, { recursive: true })]);
  await writeFile(path.join(FOLDER, "map.tmx"), mapOf(100_000));
  const exporting = (format: string): Promise<Cost> =>
    usualCostOf("tiled", ["--export-map", format, path.join(FOLDER, "map.tmx"), path.join(FOLDER, `out.${format}`)]);
  const [converting, saving] = [await exporting("json"), await exporting("tmx")];
  const [large, small] = [await checking(100_000), await checking(10_000)];
  const beside = (
    value: number,
    peerValue: number,
    most: number,
  ): Pick<Figure, "value" | "peerValue" | "target" | "isMet"> => ({
    value,
    peerValue,
    target: `ratio under ${most}`,
    isMet: value < most * peerValue,
  });
  const work = "`check --no-solve`, 100,000 objects";
  const [memory, peer, lighter] = ["Its peak memory", "Tiled, TMX to JSON", "Tiled, saving the TMX again"];
  yield { work, unit: "ms", peer, ...beside(large.time, converting.time, 1) };
  yield { work: memory, unit: "MB", peer, ...beside(large.memory, converting.memory, 1) };
  yield { work, unit: "ms", peer: lighter, value: large.time, peerValue: saving.time };
  yield { work: memory, unit: "MB", peer: lighter, value: large.memory, peerValue: saving.memory };
  yield { work, unit: "ms", peer: "10,000 objects", ...beside(large.time, small.time, 12) };
}
