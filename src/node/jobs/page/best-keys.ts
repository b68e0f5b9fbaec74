// Where a page keeps each level's best. Players' progress rests on these values, so they must never change.
import type { BestKeys } from "../../../engine/session";
import { hashOf } from "./hash";

export interface Identity {
  /** Empty for a level of no game. */
  readonly game: string;
  readonly fingerprint: string;
  readonly fileName: string;
  readonly text: string;
}

const idOf = (text: string): string => hashOf(text).slice(0, 12);

/** `all` are the page's levels in their order, and `level` is one of them. */
export function bestKeysOf(all: readonly Identity[]): (level: Identity) => BestKeys {
  const pageId = idOf(all.map(({ text }) => text).join());
  return (level) => {
    const { game, fingerprint, fileName, text } = level;
    const twins = all.slice(0, all.indexOf(level)).filter((other) => other.fingerprint === fingerprint);
    const namesakes = twins.filter((other) => other.game === game && other.fileName === fileName);
    return {
      record: `eightdot 3 ${idOf(game)} ${fingerprint}`,
      label: `${fileName} ${namesakes.length}`,
      version2: `eightdot 2 ${fingerprint} ${twins.length}`,
      version1: [pageId, idOf(text)].map((id) => `eightdot ${id} ${fileName}`),
    };
  };
}
