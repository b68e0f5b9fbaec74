import type { ComponentChildren, VNode } from "preact";
import { type ActionName, ACTIONS } from "../../../engine/actions";
import { HANDLERS, runAction } from "../../actions";
import type { Editor } from "../../editor";
import { keyLabel } from "../key-sheet";
import { Button } from "./toolkit";

interface Props {
  readonly editor: Editor;
  readonly name: ActionName;
  readonly children: ComponentChildren;
}

export function ActionButton({ editor, name, children }: Props): VNode {
  const { title, keys } = ACTIONS[name];
  const handler = HANDLERS[name];
  return (
    <Button
      class={`action-${name}`}
      label={`${title} (${keyLabel(keys[0])})`}
      pressed={handler.isOn?.(editor)}
      disabled={handler.isEnabled?.(editor) === false}
      onClick={() => runAction(editor, name)}
    >
      {children}
    </Button>
  );
}
