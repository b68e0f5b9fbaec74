import type { Editor } from "./editor";

export class TextSync {
  constructor(readonly editor: Editor) {}
}
