import type { Editor } from "./editor";

export class PanelsState {
  constructor(readonly editor: Editor) {}
}
