import type { VNode } from "preact";
import { ACTIONS, type Action } from "../actions";
import { focusStage } from "../canvas/stage";
import type { Editor } from "../editor";
import { SelectTool } from "../tools/select";
import { NORMAL_SCALE } from "../view";
import { Icon } from "./icons";
import { Button } from "./toolkit";

export function Toolbar({ editor }: { editor: Editor }): VNode {
  const { mirror, selection, steps, tool, view } = editor;
  const does = (action: Action): { label: string; onClick: () => void } => ({
    label: `${action.title} (${(action.keys[0] ?? "").replace(/^./, (first) => first.toUpperCase())})`,
    onClick: () => action.run(editor),
  });
  const history = (type: "undo" | "redo", verb: string): VNode => (
    <Button
      class={`step ${type}`}
      label={steps[type] === undefined ? verb : `${verb}: ${steps[type]}`}
      disabled={steps[type] === undefined}
      onClick={() => editor.send({ type })}
    >
      <Icon name={type} />
      <div class="step-label">{steps[type] ?? verb}</div>
    </Button>
  );
  return (
    <header class="toolbar" onPointerUp={focusStage}>
      <Button {...does(ACTIONS.select)} pressed={tool instanceof SelectTool}>
        <Icon name="select" />
      </Button>
      <Button {...does(ACTIONS.remove)} disabled={!mirror.draft || selection.every(({ type }) => type === "start")}>
        <Icon name="remove" />
      </Button>
      <hr />
      {history("undo", "Undo")}
      {history("redo", "Redo")}
      <div class="spacer" />
      <Button {...does(ACTIONS.goToStart)}>
        <Icon name="start" />
      </Button>
      <Button {...does(ACTIONS.zoomOut)}>
        <Icon name="zoomOut" />
      </Button>
      <Button {...does(ACTIONS.zoomNormal)} class="zoom">
        {Math.round((100 * view.scale) / NORMAL_SCALE)}%
      </Button>
      <Button {...does(ACTIONS.zoomIn)}>
        <Icon name="zoomIn" />
      </Button>
      <Button class="play" appearance="primary" label="Play" onClick={() => editor.send({ type: "play" })}>
        <Icon name="play" />
        Play
      </Button>
    </header>
  );
}
