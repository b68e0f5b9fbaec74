// The window draws the terminal, the text and the canvases on one thread. An edit reaches the game first only if all else
// that it sets off is sent after the terminal has taken in the game's frame.
import type { LevelDocument } from "../levels";

const underWay = new WeakMap<LevelDocument, Promise<unknown>>();

/** The game has an edit of `document` to show. `showing` ends once it has, or can't. */
export function takeRightOfWay(document: LevelDocument, showing: Promise<unknown>): void {
  const release = (): boolean => underWay.get(document) === ended && underWay.delete(document);
  const ended = showing.then(release, release);
  underWay.set(document, ended);
}

/** Absent if there is nothing to wait for. */
export const gameHasShown = (document: LevelDocument): Promise<unknown> | undefined => underWay.get(document);
