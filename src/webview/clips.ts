import type { Editor } from "./editor";

export class Clips {
  constructor(readonly editor: Editor) {}
}
