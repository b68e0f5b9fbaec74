// A Tiled or LDtk map as a level.
import { boundsOf, centreOf, type Point } from "../base/geometry";
import { quote } from "../base/quote";
import { BUILT_INS } from "../games/built-ins";
import { GAMES, writtenMode } from "../games/games";
import { decodePicture } from "../level/pictures";
import type { AuthoredLayer, AuthoredLevel, AuthoredObject, Mode } from "../level/schema/schema";
import { flipOf, layerOf } from "./grids";
import type { GridLayer, Plan, Shape, ShapeLayer } from "./plan";
import { Roles, type Role } from "./roles";
import { piecesOf, rounded } from "./shapes";
import type { Choices, Manifest, Source } from "./source";
import { ownPrefabsFor, PREFAB_OF } from "./things";

export function levelOfPlan(plan: Plan, source: Source, choices: Choices, manifest: Manifest): AuthoredLevel {
  const mode = choices.mode ?? "explorer";
  const builder = new Builder(plan, mode, new Roles(plan, choices, manifest), source, manifest);
  for (const layer of plan.layers) {
    if (layer.type === "grid") builder.addGrid(layer);
    else for (const shape of layer.shapes) builder.addShape(layer, shape);
  }
  const { layers, objects, start } = builder;
  return {
    name: plan.name,
    mode: writtenMode(mode),
    player: start && { at: start },
    layers: layers.length > 0 ? layers : undefined,
    prefabs: ownPrefabsFor([...objects, ...layers.flatMap(({ legend = {} }) => Object.values(legend))], mode),
    objects: objects.length > 0 ? objects : undefined,
  };
}

class Builder {
  readonly layers: AuthoredLayer[] = [];
  readonly objects: AuthoredObject[] = [];
  start: [number, number] | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly mode: Mode,
    private readonly roles: Roles,
    private readonly source: Source,
    private readonly manifest: Manifest,
  ) {}

  addGrid(grid: GridLayer): void {
    const { roles, manifest } = this;
    this.layers.push(layerOf(grid, this.mode, (tile) => roles.of(grid, tile), this.place));
    const found = new Map([...grid.tiles].map(([value, tile]) => [value, roles.of(grid, tile)]));
    if (!roles.ofLayer(grid) && [...found.values()].includes("scenery"))
      manifest.note(`became scenery: the layer ${quote(grid.name)}`);
    for (const role of new Set(found.values())) this.noteIfIdle(role);
    const index = [...found.values()].includes("start")
      ? grid.cells.findIndex((value) => found.get(value) === "start")
      : -1;
    const [column, row] = [index % grid.width, Math.floor(index / grid.width)];
    if (index >= 0)
      this.setStart(
        this.place([grid.corner[0] + (column + 0.5) * grid.cell[0], grid.corner[1] + (row + 1) * grid.cell[1]]),
      );
  }

  addShape(layer: ShapeLayer, shape: Shape): void {
    const { manifest, mode } = this;
    const role = this.roles.of(layer, shape);
    const points = shape.points.map(this.place);
    const bounds = boundsOf(points);
    const [x, y] = centreOf(bounds);
    const name = `${shape.names[0] ? quote(shape.names[0]) : "an object"} in ${quote(layer.name)}`;
    const pieces = shape.type === "line" ? [] : piecesOf(shape, points);
    if (role === "start") this.setStart([x, bounds.bottom]);
    else if (role === "coin") {
      const prefab = PREFAB_OF[mode].coin;
      const [width = 1, height = 1] = BUILT_INS[mode][prefab]?.size ?? [];
      const box = shape.isTurned ? undefined : pieces[0];
      const { at, size } =
        box && pieces.length === 1 ? box : { at: [rounded(x - width / 2), rounded(y - height / 2)], size: undefined };
      this.objects.push({
        prefab,
        at: [at[0], at[1]],
        size: String(size) === String([width, height]) ? undefined : size,
      });
    } else if (pieces.length === 0) manifest.drop(`${name}, which is a ${shape.type === "line" ? "line" : "point"}`);
    else {
      if (role === "scenery" && (shape.names[0] ?? !this.roles.ofLayer(layer)))
        manifest.note(`became scenery: ${name}`);
      this.noteIfIdle(role);
      for (const { at, size, shape: outline } of pieces) {
        const prefab = role === "scenery" ? "outline" : PREFAB_OF[mode][role];
        const own = { prefab, at, size: String(size) === "1,1" ? undefined : size, shape: outline };
        this.objects.push({ ...own, ...this.lookOf(shape, role, outline) });
      }
    }
  }

  private lookOf(shape: Shape, role: Role, outline: AuthoredObject["shape"]): Partial<AuthoredObject> {
    if (shape.text) return { look: { type: "glyphs", frames: [shape.text.split(/\r?\n/)] } };
    const found = shape.picture !== undefined && !outline ? this.source.load(shape.picture) : undefined;
    if (shape.picture && found && "content" in found && typeof decodePicture(found.content) === "object") {
      return {
        flip: flipOf(shape),
        look: { type: "image", path: this.manifest.copy("art", shape.picture, found.content, "png") },
      };
    }
    // A zone that kills does so all over, while a picture of a spike is one.
    if (role === "spike" && !outline)
      return shape.picture === undefined ? { shape: "box" } : { flip: shape.flipY ? "y" : undefined };
    return role === "scenery" && outline ? { look: { type: "shapes", parts: [{ shape: outline, hollow: true }] } } : {};
  }

  private noteIfIdle(role: Role): void {
    if (!GAMES[this.mode].hasCreatures && (role === "ladder" || role === "water"))
      this.manifest.note(`only drawn in a runner level: ${role}`);
  }

  /** `feet` is the middle of the player's underside. */
  private setStart([x, y]: Point): void {
    if (this.start) this.manifest.drop("a second start");
    else this.start = [Math.round(x - 0.5) + 0, rounded(y)];
  }

  private readonly place = ([x, y]: Point): Point => {
    const [{ tile, floor }, [width, height]] = [this.plan, GAMES[this.mode].defaults.cell];
    return [(x / tile[0]) * width, ((floor - y) / tile[1]) * height];
  };
}
