// Any map in; the text of a level out.
import { formatLevel } from "../json/edit/format";
import { isFields } from "../json/values";
import { replayFiles, type LevelFiles } from "../level/files";
import type { Level } from "../level/level";
import { isError } from "../level/problems";
import type { AuthoredLevel } from "../level/schema/schema";
import { isTermdash, readLevel } from "../read/read";
import { levelOfPlan } from "./from-plan";
import { planOfLdtk } from "./ldtk";
import { Manifest, Unimportable, type Choices, type Source } from "./source";
import { clearStart } from "./start";
import { levelOfTermdash } from "./termdash/level";
import { levelOfText } from "./text/level";
import { planOfTiled } from "./tiled/plan";
import { isXml, readTiled } from "./tiled/xml";

export interface Imported {
  readonly text: string;
  readonly level: Level;
  readonly manifest: Manifest;
}

/** The result has no error. Throws `Unimportable` or `Undecided`. */
export function importMap(source: Source, choices: Choices): Imported {
  const manifest = new Manifest();
  const authored = convert(source, choices, manifest);
  const bytes = [...manifest.copies].map(([path, content]): [string, { content: Uint8Array }] => [path, { content }]);
  const files = replayFiles({ text: [], bytes, exists: bytes.map(([path]) => [path, { content: true }]) });
  const draft = read(authored, files, ["start-in-solid"]);
  const given = authored.player?.at;
  const at = clearStart(draft.level, !given);
  if (String(at) === String(given)) return { ...draft, manifest };
  manifest.note(
    given
      ? `the start was in something, and has moved to [${at.join(", ")}]`
      : `no start was found, so it is at [${at.join(", ")}]`,
  );
  return { ...read({ ...authored, player: { ...authored.player, at } }, files, []), manifest };
}

function read(authored: AuthoredLevel, files: LevelFiles, allowed: readonly string[]): Omit<Imported, "manifest"> {
  const text = formatLevel(authored);
  const { level, problems } = readLevel(text, { fileName: "", files });
  const fault = problems.find((problem) => isError(problem) && !allowed.includes(problem.code));
  if (fault ?? !level) throw new Unimportable(`the level would have an error: ${fault?.message ?? ""}`);
  return { text, level };
}

function convert(source: Source, choices: Choices, manifest: Manifest): AuthoredLevel {
  const { text, fileName } = source;
  if (!/\S/.test(text)) throw new Unimportable("the file is empty");
  if (/^<{7} [^]*^>{7} /m.test(text)) throw new Unimportable("the file has merge conflict markers: resolve them first");
  if (!isXml(text) && !/^\s*\{\s*"/.test(text) && !/\.(json|tm[xj]|ts[xj]|t[xj]|ldtkl?|xml)$/i.test(fileName)) {
    return levelOfText(source, choices, manifest);
  }
  const value = readTiled(text, "the file");
  const { type, defs, layerInstances, tilewidth, layers, maps } = isFields(value)
    ? value
    : ({} as Record<string, unknown>);
  if (isFields(value) && isTermdash(value)) return levelOfTermdash(value, source, choices, manifest);
  if (defs ?? layerInstances) {
    // A level's own file lacks the names of its values, which are in the project.
    if (!defs)
      throw new Unimportable("this is one level of an LDtk project: import the .ldtk file, and name the level");
    return levelOfPlan(planOfLdtk(value, source, choices, manifest), source, choices, manifest);
  }
  if (type === "map" || (tilewidth && layers))
    return levelOfPlan(planOfTiled(value, source, manifest), source, choices, manifest);
  const part = type === "template" ? type : type === "tileset" || tilewidth ? "tileset" : maps ? "world" : undefined;
  throw new Unimportable(part ? `this is a Tiled ${part}, and not a map` : "this is not a Tiled, LDtk or Termdash map");
}
