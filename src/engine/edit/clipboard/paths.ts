// Keeping a picture's path true in another folder.
import { isFields } from "../../json/values";
import { resolvePath } from "../../level/files";

/** Changes the path of an object's or a prefab's picture, if it has one. */
export function mapPicture<Entry>(entry: Entry, change: (path: string) => string): Entry {
  const look = isFields(entry) && entry.look;
  if (!isFields(look) || look.type !== "image" || typeof look.path !== "string") return entry;
  return { ...entry, look: { ...look, path: change(look.path) } };
}

export function normalised(path: string): string {
  return stepsOf(path).join("/");
}

/** The path from the folder `to` of what `path` leads to from the folder `from`. */
export function rebased(path: string, from: string, to: string): string {
  const whole = resolvePath(path, `${from}/`);
  if (whole === undefined || from === to) return path;
  const [target, base] = [stepsOf(whole), stepsOf(to)];
  const differs = base.findIndex((step, index) => step !== target[index]);
  const shared = differs < 0 ? base.length : differs;
  return [...base.slice(shared).map(() => ".."), ...target.slice(shared)].join("/");
}

/** A file's folder, from a `root` that holds it. By counting steps, as the two may spell a drive's letter differently. */
export function folderWithin(root: string, file: string): string {
  return stepsOf(file).slice(stepsOf(root).length, -1).join("/") || ".";
}

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && (steps.at(-1) ?? "..") !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps;
}
