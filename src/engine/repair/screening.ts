// Gives changes their quick tries, and spares those that can't help.
import type { Kind } from "../level/level";
import { effectsOf } from "../level/triggers";
import type { Work } from "../solve/core/work";
import type { Change, Part } from "./change";
import type { Candidate, Passage } from "./finding";
import { isHazard, keyOfHome } from "./pieces";

type Screen = (change: Change) => Work<Passage | undefined>;

const onlyKills = (kind: Kind): boolean =>
  isHazard(kind) && !kind.solid && !kind.hookable && !kind.stomp && effectsOf(kind).length === 1;

const isDodge = ({ parts }: Change): boolean =>
  parts.every((part) => (part.type === "move" || part.type === "remove") && onlyKills(part.piece.kind));

/** To move or remove one hazard is tried only where it helps to remove them all. */
export function candidatesOf(changes: readonly Change[], screen: Screen): Candidate[] {
  const dodges = new Set(changes.filter(isDodge));
  const removals = new Map<string, Part>();
  for (const part of [...dodges].flatMap(({ parts }) => parts))
    if (part.type !== "add") removals.set(keyOfHome(part.piece.home), { type: "remove", piece: part.piece });
  const clearing: Change = { title: "", size: dodges.size, parts: [...removals.values()] };
  let mayHelp: boolean | undefined;
  return changes.map((change) => ({
    ...change,
    *screen() {
      if (dodges.has(change) && !(mayHelp ??= (yield* screen(clearing)) !== undefined)) return undefined;
      return yield* screen(change);
    },
  }));
}
