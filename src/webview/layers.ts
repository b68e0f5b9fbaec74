import type { Level } from "../engine/level/level";
import type { Editor } from "./editor";

/** Which layers are hidden or locked. None of it reaches the file. */
export class Layers {
  constructor(readonly editor: Editor) {}

  /** The level without what is hidden. It is the same object for as long as nothing changes. */
  shown(level: Level): Level {
    return level;
  }

  /** The level without what is hidden or locked. */
  pickable(level: Level): Level {
    return level;
  }
}
