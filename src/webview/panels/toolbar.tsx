import type { VNode } from "preact";
import { ACTION_GROUPS, ACTIONS, type ActionName } from "../../engine/actions";
import { focusStage } from "../canvas/stage";
import type { Editor } from "../editor";
import { NORMAL_SCALE } from "../view";
import { ActionButton } from "./action-button";
import { Icon } from "./icons";
import { Button } from "./toolkit";
import "./toolbar.css";

const SNAP_LABELS = new Map([
  [1, "1"],
  [0.5, "½"],
  [0.25, "¼"],
]);

const withIcons = (group: object): ActionName[] =>
  (Object.keys(group) as ActionName[]).filter((name) => ACTIONS[name].icon);

export function Toolbar({ editor }: { editor: Editor }): VNode {
  const { steps, view, options } = editor;
  const buttons = (names: readonly ActionName[]): VNode[] =>
    names.map((name) => <ActionButton key={name} editor={editor} name={name} />);
  const history = (type: "undo" | "redo", verb: string): VNode => (
    <Button
      class={type}
      label={steps[type] === undefined ? verb : `${verb}: ${steps[type]}`}
      disabled={steps[type] === undefined}
      onClick={() => editor.send({ type })}
    >
      <Icon name={type} />
    </Button>
  );
  return (
    <header class="toolbar" onPointerUp={focusStage}>
      <div class="group">{buttons(withIcons(ACTION_GROUPS.Tools))}</div>
      <div class="group">{buttons(withIcons(ACTION_GROUPS.Selection))}</div>
      <div class="group">
        {history("undo", "Undo")}
        {history("redo", "Redo")}
      </div>
      <div class="group">
        <ActionButton editor={editor} name="nextSnap">
          Snap {SNAP_LABELS.get(options.snapStep) ?? "off"}
        </ActionButton>
        {buttons(["snapToBeats"])}
      </div>
      <div class="group">
        {buttons(["showRoute", "showArc", "showTrails", "showHitboxes", "showTerminalView", "animate"])}
      </div>
      <div class="group">
        {buttons(["zoomOut"])}
        <ActionButton editor={editor} name="zoomNormal">
          {Number(((100 * view.scale) / NORMAL_SCALE).toPrecision(view.scale < NORMAL_SCALE ? 2 : 3))}%
        </ActionButton>
        {buttons(["zoomIn", "fit"])}
      </div>
      <div class="group last">
        {buttons(["showKeys", ...withIcons(ACTION_GROUPS.Panels), "playFromHere"])}
        <Button class="play" appearance="primary" label="Play" onClick={() => editor.send({ type: "play" })}>
          <Icon name="play" />
          Play
        </Button>
      </div>
    </header>
  );
}
