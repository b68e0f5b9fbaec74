import type { Draft, Edit } from "../../src/engine/edit/edit.ts";
import { applyEdits, editText } from "../../src/engine/json/edit/edit-text.ts";
import { NO_FILES } from "../../src/engine/level/files.ts";
import { readLevel } from "../../src/engine/read/read.ts";

export const object = (index: number) => ({ type: "objects", index }) as const;
export const strip = (index: number) => ({ type: "ground", index }) as const;

export function draftOf(source: string | object): Draft {
  const text = typeof source === "string" ? source : JSON.stringify(source);
  const { data, level, problems } = readLevel(text, { fileName: "a.level.json", files: NO_FILES });
  if (!data || !level) throw new Error(problems[0]?.message);
  return { data, level };
}

export function textAfter(text: string, gesture: (draft: Draft) => Edit | undefined): string {
  return applyEdits(text, editText(text, gesture(draftOf(text))?.operations ?? []));
}

export function dataAfter(data: object, gesture: (draft: Draft) => Edit | undefined) {
  return JSON.parse(textAfter(JSON.stringify(data), gesture));
}
