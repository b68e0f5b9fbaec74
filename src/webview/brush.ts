import type { Editor } from "./editor";

export class Brush {
  constructor(readonly editor: Editor) {}
}
