import type { VNode } from "preact";
import { layerSheet } from "../../../engine/edit";
import type { Layer } from "../../../engine/level";
import { runAction } from "../../actions";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import type { Flag, LayerId } from "../../state/layers";
import { ActionButton } from "../controls/action-button";
import { Drawing, Icon } from "../controls/icons";
import { Button } from "../controls/toolkit";
import { Section } from "../inspector/section";
import "./layer-list.css";

const PICTURES = {
  objects: "M2 13.5l3.5-7 3.5 7zM11.5 2.5a2.5 2.5 0 1 0 .01 0z",
  tiles: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  ground: "M1.5 6.5h13M2 12l2.5-3M5.5 12l2.5-3M9 12l2.5-3M12.5 12l2-2.4",
};

const EYE = "M1.5 8q6.5-8 13 0-6.5 8-13 0zM8 6.3a1.7 1.7 0 1 0 .01 0z";

const FLAGS: Record<Flag, { readonly verb: string; readonly off: string; readonly on: string }> = {
  hidden: { verb: "Hide", off: EYE, on: `${EYE}M3 13.5l10-11` },
  locked: {
    verb: "Lock",
    off: "M3.5 7.5h9v6h-9zM5.5 7.5v-3a2.5 2.5 0 0 1 4.9-.7",
    on: "M3.5 7.5h9v6h-9zM5.5 7.5v-2a2.5 2.5 0 0 1 5 0v2M8 10v1",
  },
};

const BUTTONS = [
  ["addLayer", "M3 8h10M8 3v10"],
  ["raiseLayer", "M8 13V3M4 7l4-4 4 4"],
  ["lowerLayer", "M8 3v10M4 9l4 4 4-4"],
  ["renameLayer", "M2.5 13.5l.8-3.3 8-8 2.5 2.5-8 8zM9.5 4l2.5 2.5"],
] as const;

const NOT_OF_ITS_LOOKS = ["name", "at", "cell", "legend", "rows", "properties"];

export function LayerList({ editor }: { editor: Editor }): VNode | null {
  if (!editor.level) return null;
  return (
    <>
      <div class="layer-list" onPointerUp={focusStage}>
        <ul aria-label="Layers">
          {editor.layers.all.map((id) => (
            <Row key={id} editor={editor} id={id} />
          ))}
        </ul>
        <div class="layer-actions">
          {BUTTONS.map(([name, path]) => (
            <ActionButton key={name} editor={editor} name={name}>
              <Drawing path={path} />
            </ActionButton>
          ))}
          <ActionButton editor={editor} name="deleteLayer">
            <Icon name="remove" />
          </ActionButton>
        </div>
      </div>
      <LayerFields editor={editor} />
    </>
  );
}

/** How the layer in use is seen. The inspector has all of its fields. */
function LayerFields({ editor }: { editor: Editor }): VNode | null {
  const [draft, id] = [editor.doc.lastGood, editor.tools.layer];
  if (!draft || typeof id !== "number") return null;
  const name = editor.layers.nameOf(id);
  return (
    <div key={id} class="inspector layer-fields" inert={editor.isReadOnly}>
      <header>
        <h2>{name}</h2>
      </header>
      <Section {...{ editor, draft, name }} sheetsOf={(now) => [layerSheet(now, id)]} hidden={NOT_OF_ITS_LOOKS} />
    </div>
  );
}

/** What sets a layer apart from one that simply lies in the level. */
function remarkOn({ parallax, opacity }: Layer): string {
  return [parallax && `×${parallax[0]}`, opacity !== 1 && `${Math.round(100 * opacity)}%`].filter(Boolean).join(" ");
}

function Row({ editor, id }: { editor: Editor; id: LayerId }): VNode {
  const { layers, tools } = editor;
  const [name, isCurrent] = [layers.nameOf(id), id === tools.layer];
  const layer = typeof id === "number" ? editor.level?.layers[id] : undefined;
  const toggle = (flag: Flag): VNode => (
    <Button
      class="layer-flag"
      label={`${FLAGS[flag].verb} ${name}`}
      pressed={layers.is(flag, id)}
      onClick={() => layers.toggle(flag, id)}
    >
      <Drawing path={FLAGS[flag][layers.is(flag, id) ? "on" : "off"]} />
    </Button>
  );
  const choose = ({ detail: clicks }: MouseEvent): void => {
    tools.chooseLayer(id);
    if (clicks === 2) runAction(editor, "renameLayer");
  };
  return (
    <li class={["layer", isCurrent && "current", layers.is("hidden", id) && "hidden"].filter(Boolean).join(" ")}>
      <Button class="layer-choice" label={name} pressed={isCurrent} onClick={choose}>
        <Drawing path={PICTURES[typeof id === "number" ? "tiles" : id]} />
        <div class="layer-name">{name}</div>
      </Button>
      {layer && (
        <span class="layer-remark" title="Its parallax across, and its opacity">
          {remarkOn(layer)}
        </span>
      )}
      {toggle("hidden")}
      {toggle("locked")}
    </li>
  );
}
