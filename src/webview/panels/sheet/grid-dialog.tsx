// Confirming the grid of a new tileset, and changing it later.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/base";
import {
  allUses,
  changeGrid,
  guessGrid,
  type Home,
  isSheetLook,
  nameForSheet,
  namesOfTilesets,
  type Project,
  removeTileset,
} from "../../../engine/edit";
import { type Grid, type Picture, type Tileset, tilesIn } from "../../../engine/level";
import type { SheetFile } from "../../../engine/protocol";
import type { Tilesets } from "../../state/tilesets";
import { Button, Dropdown } from "../controls/toolkit";
import { Dialog, Field, Input } from "./dialog";
import { SheetView } from "./sheet-view";

const COMMON_SIDES = ["8", "16", "24", "32", "48", "64"];

interface GridForm {
  readonly grid: Grid;
  readonly fault: string | undefined;
  readonly sheet: VNode;
  readonly fields: VNode;
}

/** While a number is half typed, the sheet keeps the last grid that could be drawn. */
function useGridForm(picture: Picture, first: () => Grid): GridForm {
  const [grid, setGrid] = useState(first);
  const textOf = ({ tile, margin, spacing }: Grid): string[] => [...tile, margin, spacing].map(String);
  const [typed, setTyped] = useState(textOf(grid));
  const gridIn = (texts: readonly string[]): Grid | undefined => {
    const [width = 0, height = 0, margin = 0, spacing = 0] = texts.map(Number);
    const isSound = texts.every((text) => /^\d+$/.test(text) && Number(text) <= LIMITS.pictureSide);
    return isSound && width > 0 && height > 0 ? { tile: [width, height], margin, spacing } : undefined;
  };
  const type = (texts: string[]): void => {
    setTyped(texts);
    setGrid(gridIn(texts) ?? grid);
  };
  const input = (index: number, label: string): VNode => (
    <Input
      {...{ label }}
      value={typed[index] ?? ""}
      least={index < 2 ? 1 : 0}
      // A square tile stays square until its height is typed.
      onInput={(text) =>
        type(
          typed
            .with(index, text)
            .with(1, index === 1 || (index === 0 && typed[0] === typed[1]) ? text : (typed[1] ?? "")),
        )
      }
    />
  );
  const [columns, rows] = tilesIn(picture, grid);
  const spare = ([picture.width, picture.height] as const).map(
    (length, axis) =>
      length - grid.margin - (axis === 0 ? columns : rows) * ((grid.tile[axis] ?? 0) + grid.spacing) + grid.spacing,
  );
  const leftOver = spare.some((pixels) => pixels > grid.margin + grid.spacing);
  return {
    grid,
    fault: !gridIn(typed)
      ? "Sizes are whole numbers of pixels."
      : columns * rows === 0
        ? "No tile of this size fits."
        : undefined,
    sheet: (
      <SheetView {...{ picture, grid }} showsAll isGridBold>
        {picture.width} × {picture.height} pixels
      </SheetView>
    ),
    fields: (
      <>
        <Field name="Tile" isFirst>
          {input(0, "Tile width")}×{input(1, "Tile height")}
        </Field>
        <Field name="">
          {COMMON_SIDES.map((side) => (
            <Button
              key={side}
              label={`${side} × ${side}`}
              pressed={typed[0] === side && typed[1] === side}
              onClick={() => type(typed.with(0, side).with(1, side))}
            >
              {side}
            </Button>
          ))}
        </Field>
        <Field name="Margin">{input(2, "Margin")}</Field>
        <Field name="Spacing">{input(3, "Spacing")}</Field>
        <p role="status">
          {columns} × {rows} tiles.{" "}
          {leftOver && `${spare[0]} pixels are left over on the right, and ${spare[1]} at the bottom.`}
        </p>
      </>
    ),
  };
}

interface Props {
  readonly tilesets: Tilesets;
  readonly project: Project;
}

const HOMES = [
  { value: "game", label: "All levels of the game" },
  { value: "level", label: "This level" },
];

export function AddDialog({ tilesets, project, file, picture }: Props & { file: SheetFile; picture: Picture }): VNode {
  const { grid, fault, sheet, fields } = useGridForm(picture, () => guessGrid(picture, file.name));
  const [typedName, setName] = useState(() => nameForSheet(project, file.name));
  const hasGame = project.game !== undefined;
  const [home, setHome] = useState<Home>(hasGame ? "game" : "level");
  const name = typedName.trim();
  const isTaken = namesOfTilesets(project).includes(name);
  return (
    <Dialog
      {...{ sheet }}
      title={`Add ${file.name} as a tileset`}
      verb="Add"
      fault={
        fault ?? (name === "" ? "Give it a name." : isTaken ? "There is a tileset of this name already." : undefined)
      }
      onConfirm={() => tilesets.add(file, name, grid, home)}
      onClose={() => (tilesets.dialog = undefined)}
    >
      {fields}
      <Field name="Name">
        <Input label="Name" value={typedName} onInput={setName} />
      </Field>
      {hasGame && (
        <Field name="For">
          <Dropdown label="For" value={home} options={HOMES} onChange={(chosen) => setHome(chosen as Home)} />
        </Field>
      )}
      <p>A picture from outside the workspace is copied beside the level.</p>
    </Dialog>
  );
}

export function GridDialog({
  tilesets,
  project,
  tileset,
  picture,
}: Props & { tileset: Tileset; picture: Picture }): VNode {
  const { grid, fault, sheet, fields } = useGridForm(picture, () => tileset);
  const looks = [...allUses(project), ...[...project.level.prefabs.values()].map(({ fields: own }) => own)];
  const isUsed = looks.some(({ look }) => isSheetLook(look) && look.tileset === tileset.name);
  const isShared = tileset.holder === project.level.gameFile?.path;
  const close = (): void => void (tilesets.dialog = undefined);
  const remove = (): void => {
    close();
    tilesets.write(removeTileset);
  };
  return (
    <Dialog
      {...{ sheet, fault }}
      title={`The grid of ${tileset.name}`}
      verb="Change"
      onConfirm={() => tilesets.write((now, current) => changeGrid(now, current, grid))}
      onClose={close}
      extra={
        removeTileset(project, tileset) && (
          <Button appearance="secondary" label="Remove the tileset from this level" disabled={isUsed} onClick={remove}>
            Remove
          </Button>
        )
      }
    >
      {fields}
      <p>Painted tiles keep their numbers, so with other columns they show other pictures.</p>
      {isShared && <p>It is in the game file, so this changes it for all levels.</p>}
    </Dialog>
  );
}
