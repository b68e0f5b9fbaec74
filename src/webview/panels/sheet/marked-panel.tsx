// What can be done with the tiles that are marked on the sheet.
import type { VNode } from "preact";
import { counted, LIMITS } from "../../../engine/base";
import {
  addAnimation,
  changeBrush,
  deleteBrush,
  dressPrefab,
  dressSelection,
  fieldsOfRole,
  isUsualRole,
  lookOfTiles,
  offeredPrefabs,
  type Selection,
  setRole,
  type SheetLook,
  USUAL_ROLES,
} from "../../../engine/edit";
import { DEFAULTS, type Level, type Tileset } from "../../../engine/level";
import type { Editor } from "../../editor";
import { focusStage } from "../../focus";
import { middleOf } from "../../view";
import { Icon } from "../controls/icons";
import { Button, Dropdown, TextField } from "../controls/toolkit";
import { BadgeIcon } from "./badge";
import { badgeOf } from "./badges";
import { Field } from "./dialog";
import { LookPicture } from "./tile-picture";

interface Props {
  readonly editor: Editor;
  readonly level: Level;
  readonly tileset: Tileset;
  readonly look: SheetLook;
}

const MOST_FPS = 60;

export function MarkedPanel(props: Props): VNode {
  return (
    <div class="marked">
      <Summary {...props} />
      <Roles {...props} />
      <Field name="Paint on">
        <LayerChoice {...props} />
      </Field>
      <Field name="Look for">
        <Wearers {...props} />
      </Field>
    </div>
  );
}

function Summary({ editor, tileset, look }: Props): VNode {
  const { tilesets, tools, isReadOnly } = editor;
  const { brush, frames } = tilesets;
  const isMoving = look.type === "tile" && look.frames.length > 1 && look.frames.length <= LIMITS.frames;
  const title = !brush
    ? frames.length === 1
      ? `Tile ${frames[0]}`
      : `${frames.length} tiles`
    : look.type === "auto"
      ? `Auto-tile ${brush.character ?? ""}`
      : counted(look.frames.length, "frame");
  const animate = (): void => {
    const role = tilesets.swatchesOf(tileset.name)?.of(lookOfTiles(tileset, frames.slice(0, 1))).role ?? "scenery";
    if (!tilesets.write((project) => addAnimation(project, tileset, look, role))) return;
    tilesets.show(look);
    tools.takeMarked();
    focusStage();
  };
  const setFps = (text: string): void => {
    const fps = Number(text);
    if (!(fps > 0 && fps <= MOST_FPS))
      return editor.tell(`Frames a second must be a number over 0, and at most ${MOST_FPS}.`);
    tilesets.choose({ fps });
    if (brush) tilesets.write((project) => changeBrush(project, tileset, look, { fps }));
  };
  const typeFps = (): { type(text: string): void; end(): void } => {
    let typed = "";
    return { type: (text) => void (typed = text), end: () => setFps(typed) };
  };
  const remove = (): void => {
    if (!tilesets.write((project) => deleteBrush(project, tileset, look))) return;
    tilesets.mark([]);
    if (editor.brush.piece) tools.use();
    editor.brush.take();
  };
  return (
    <div class="marked-summary">
      <Button
        class="marked-face"
        label="Drag it out to place it as an object"
        disabled={isReadOnly}
        onPointerDown={({ button }) => button === 0 && !isReadOnly && tools.takeMarked(true)}
        onClick={({ detail: clicks }) => {
          if (clicks > 0) return;
          tools.takeMarked();
          if (editor.brush.placeOne(middleOf(editor.view))) tools.use();
        }}
      >
        <LookPicture
          {...{ tileset }}
          look={isMoving || brush ? look : lookOfTiles(tileset, frames.slice(0, 1))}
          room={40}
        />
      </Button>
      <div class="marked-title">
        <strong>{title}</strong>
        {isMoving && (
          <label>
            <TextField label="Frames a second" value={String(look.fps ?? DEFAULTS.glyphs.fps)} onStart={typeFps} />
            fps
          </label>
        )}
      </div>
      <div class="marked-actions">
        {look.type === "auto" || !brush ? (
          <Button
            appearance="secondary"
            label={brush ? "Change the auto-tile" : "Make an auto-tile"}
            disabled={isReadOnly}
            onClick={() => (tilesets.dialog = { type: "auto", look: look.type === "auto" ? look : undefined })}
          >
            {brush ? "Change…" : "Auto-tile…"}
          </Button>
        ) : undefined}
        {brush ? (
          <Button
            label={`Delete the ${look.type === "auto" ? "auto-tile" : "animation"}`}
            disabled={isReadOnly || tilesets.swatchesOf(tileset.name)?.isOfPrefab(look)}
            onClick={remove}
          >
            <Icon name="remove" />
          </Button>
        ) : (
          <Button
            appearance="secondary"
            label="Make one animated tile of the marked ones"
            disabled={isReadOnly || !isMoving}
            onClick={animate}
          >
            Animate
          </Button>
        )}
      </div>
    </div>
  );
}

function Roles({ editor, level, tileset }: Props): VNode {
  const { tilesets, tools, isReadOnly } = editor;
  const looks = tilesets.brush ? [tilesets.brush.look] : tilesets.frames.map((tile) => lookOfTiles(tileset, [tile]));
  const roles = new Set(looks.map((look) => tilesets.swatchesOf(tileset.name)?.of(look).role));
  const [shared] = roles.size === 1 ? roles : [];
  const choose = (role: string): void => {
    tilesets.write((project) => setRole(project, tileset, looks, role));
    editor.brush.followSheet();
    if (!tools.holdsBrush) tools.takeMarked();
    focusStage();
  };
  const prefabs = offeredPrefabs(level).flatMap(([name]) => (isUsualRole(name) ? [] : name));
  return (
    <div class="roles" role="group" aria-label="What it plays as">
      {USUAL_ROLES.filter((role) => fieldsOfRole(level, role)).map((role) => (
        <Button
          key={role}
          label={`${badgeOf(role).title}: ${badgeOf(role).help}`}
          pressed={role === shared}
          disabled={isReadOnly}
          onClick={() => choose(role)}
        >
          <BadgeIcon {...{ role }} />
          {badgeOf(role).title}
        </Button>
      ))}
      <div class={shared === undefined || isUsualRole(shared) ? "other-role" : "other-role chosen"}>
        <Dropdown
          label="Plays as a prefab"
          value={shared && !isUsualRole(shared) ? shared : "Prefab…"}
          options={prefabs}
          onChange={choose}
        />
      </div>
    </div>
  );
}

const SUITED = "suited";

function LayerChoice({ editor, level }: Props): VNode {
  const { layers, brush, tools } = editor;
  const suited = brush.piece && layers.byHand === undefined ? `: ${layers.nameOf(brush.destination)}` : "";
  const options = [
    { value: SUITED, label: `What suits it${suited}` },
    { value: "objects", label: "Objects" },
    ...level.layers.toReversed().map(({ index }) => ({ value: String(index), label: layers.nameOf(index) })),
  ];
  const choose = (value: string): void => {
    if (!brush.piece || !tools.holdsBrush) tools.takeMarked();
    if (value === SUITED) layers.change({ isByHand: false });
    else tools.chooseLayer(value === "objects" ? value : Number(value));
    focusStage();
  };
  return <Dropdown label="Paint on" value={String(layers.byHand ?? SUITED)} {...{ options }} onChange={choose} />;
}

function Wearers({ editor, level, look }: Props): VNode {
  const { tilesets } = editor;
  const selected = editor.selection.filter(({ type }) => type === "objects" || type === "ground");
  const ground: Selection = level.ground.map(({ index }) => ({ type: "ground", index }));
  const targets = new Map([
    [selected.length === 1 ? "What is selected" : `The ${selected.length} selected`, selected],
    ["All ground", ground],
  ]);
  const options = [
    ...[...targets].flatMap(([label, things]) => (things.length > 0 ? { value: `:${label}`, label } : [])),
    ...offeredPrefabs(level).map(([name]) => ({ value: `=${name}`, label: `Every ${name}` })),
  ];
  const give = (value: string): void => {
    const things = value.startsWith(":") ? targets.get(value.slice(1)) : undefined;
    if (look.type === "tile" && look.frames.length > LIMITS.frames)
      editor.tell(`A look has at most ${LIMITS.frames} frames.`);
    else if (things)
      editor.perform((draft) => ({ ...dressSelection(draft, things, look), selection: editor.selection }));
    else tilesets.write((project) => dressPrefab(project, value.slice(1), look));
    focusStage();
  };
  return <Dropdown label="Give this look to" value="Selected objects, or a prefab…" {...{ options }} onChange={give} />;
}
