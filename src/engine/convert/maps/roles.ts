// What each tile and object of a map is. The first rule that says anything decides.
import { cached } from "../../base/cache";
import { boundsOf } from "../../base/geometry";
import { quote } from "../../base/quote";
import type { AuthoredRoles } from "../../level/schema/game-file";
import type { Prefab } from "../../level/schema/schema";
import { Undecided } from "../source";
import { type Own, OWN_PROPERTY, ownOf } from "./exported";
import type { GridLayer, Labels, Plan, PlanLayer, Shape, Tile } from "./plan";
import { isPoint as isPointFigure } from "./routes";
import { namesThatAre, type Role, type Said, saidByNames, saidByProperties } from "./words";

export type Reason = "roles" | "property" | "shape" | "name" | "layer" | "picture" | "guess" | "elsewhere" | "unknown";

export interface Meaning {
  readonly role: Role | "given";
  /** What `roles` makes of it, if its role is "given". */
  readonly given?: Prefab;
  /** Of a thing that we have exported. */
  readonly own?: Own<"thing">;
  readonly reason: Reason;
  /** The key of `roles`, the property or the name that decided. */
  readonly by: string;
}

/** A tile in a layer, or an object with its tile. */
export interface Subject {
  readonly shape?: Shape | undefined;
  readonly tile?: Tile | undefined;
}

export const UNKNOWN: Meaning = { role: "scenery", reason: "unknown", by: "" };

const meaningOf = (said: Said, reason: Reason): Meaning => ({ ...said, reason });

const namesOf = ({ name, classes }: Labels): string[] => [...(name ? [name] : []), ...classes];

export const namesOfLayer = (layer: PlanLayer): string[] => [layer, ...layer.groups].flatMap(namesOf);

/** An object has its tile's class only if it has none of its own. */
export const classesOf = ({ shape, tile }: Subject): readonly string[] =>
  shape?.classes.length ? shape.classes : (tile?.classes ?? []);

const isBetterThanGround = (said: Said | undefined): boolean =>
  said !== undefined && ["spike", "hazard", "ledge"].includes(said.role);

const isPoint = ({ shape }: Subject): boolean => shape !== undefined && isPointFigure(shape);

export const subjectsOf = (layer: PlanLayer): (Subject & { readonly count: number })[] =>
  layer.type === "shapes"
    ? layer.shapes.map((shape) => ({ shape, tile: shape.tile, count: 1 }))
    : layer.stacks.flatMap(({ tiles, count }) => tiles.map((tile) => ({ tile, count })));

const RANGE = /^(.*:)?(\d+)-(\d+)$/;

/** Whether a tile such as "land:12" is among "land:8-15". A CSV grid's have no tileset. */
export function isInRange(key: string, range: string): boolean {
  const [, set = "", from, to] = RANGE.exec(range) ?? [];
  const [, own = "", id] = /^(.*:)?(\d+)$/.exec(key) ?? [];
  return set.toLowerCase() === own.toLowerCase() && Number(from) <= Number(id) && Number(id) <= Number(to);
}

export class Roles {
  private readonly given: ReadonlyMap<string, AuthoredRoles[string]>;
  /** The keys of `roles` that are ranges of tiles. */
  private readonly ranges: readonly string[];
  /** Those that `--solid` names. */
  private readonly chosen: ReadonlySet<PlanLayer> | undefined;
  private readonly marked = new Map<PlanLayer, boolean>();
  private readonly guessed = new Set<PlanLayer>();
  private readonly starting = new Map<PlanLayer, boolean>();
  private readonly alone = new Map<PlanLayer, boolean>();
  /** The hidden layers that play though nothing says so of the layer, as no other has anything to stand on. */
  private hasNoOtherGround = false;

  constructor(
    private readonly plan: Plan,
    roles: AuthoredRoles,
    solid: readonly string[] = [],
  ) {
    const entries = Object.entries(roles);
    this.given = new Map([...entries.map(([key, value]) => [key.toLowerCase(), value] as const), ...entries]);
    this.ranges = Object.keys(roles).filter((key) => RANGE.test(key));
    this.chosen = solid.length > 0 ? new Set(solid.flatMap((name) => layersNamed(plan.layers, name))) : undefined;
    if (!this.chosen && !ownOf("map", plan.properties)) this.findGround();
  }

  of(layer: PlanLayer, subject: Subject): Meaning {
    // What we have written stays as it was, also in a layer that is hidden or has parallax.
    if (ownOf("layer", layer.properties))
      return this.byRoles(layer, subject) ?? asWritten(subject) ?? this.byWords(layer, subject);
    if (layer.parallax || (layer.type === "grid" && layer.purpose === "decoration" && !this.ofLayerItself(layer)))
      return { role: "scenery", reason: "layer", by: layer.name };
    const meaning =
      this.byRoles(layer, subject) ??
      asWritten(subject) ??
      this.byProperty(layer, subject) ??
      this.byWords(layer, subject);
    // A hidden layer may be an old draft, whose tiles are marked as the real ones are.
    const isDraft = layer.type === "grid" && !layer.isVisible && !this.hasNoOtherGround && !this.speaksFor(layer);
    return isDraft ? UNKNOWN : meaning;
  }

  /** Of tiles that lie on each other, only one is what its layer says, and none if another says more. */
  ofStack(layer: GridLayer, tiles: readonly Tile[]): Meaning[] {
    const meanings = tiles.map((tile) => this.of(layer, { tile }));
    const isBorrowed = ({ reason, by }: Meaning): boolean =>
      reason === "layer" || reason === "guess" || (reason === "roles" && namesOfLayer(layer).includes(by));
    const hasOwn = meanings.some((meaning) => meaning.role !== "scenery" && !isBorrowed(meaning));
    return meanings.map((meaning, depth) =>
      isBorrowed(meaning) && (hasOwn || depth > 0) ? { ...meaning, role: "scenery" } : meaning,
    );
  }

  private lookUp(keys: readonly (string | undefined)[]): Meaning | undefined {
    for (const key of keys) {
      const value = key ? (this.given.get(key) ?? this.given.get(key.toLowerCase())) : undefined;
      if (key === undefined || value === undefined) continue;
      if (value === "start" || value === "scenery") return { role: value, reason: "roles", by: key };
      return { role: "given", given: typeof value === "string" ? { prefab: value } : value, reason: "roles", by: key };
    }
    return undefined;
  }

  private byRoles(layer: PlanLayer, subject: Subject): Meaning | undefined {
    const { shape, tile } = subject;
    if (this.given.size === 0) return undefined;
    const truths = [{ ...tile?.properties, ...shape?.properties }, propertiesOf(layer)].flatMap((it) =>
      namesThatAre(true, it),
    );
    const ranges = this.ranges.filter((range) => tile?.keys.some((key) => isInRange(key, range)));
    const keys = [
      shape?.name,
      ...(tile?.keys ?? []),
      ...ranges,
      ...classesOf(subject),
      ...truths,
      ...(tile?.values ?? []),
    ];
    return this.lookUp([...keys, ...namesOfLayer(layer)]);
  }

  private byProperty(layer: PlanLayer, subject: Subject): Meaning | undefined {
    const own = { ...subject.tile?.properties, ...subject.shape?.properties };
    const denied = saidByProperties(own, false).map(({ role }) => role);
    const said = [...saidByProperties(own), ...saidByProperties(propertiesOf(layer))];
    const [mark] = said.filter(({ role }) => role !== "ground" && !denied.includes(role));
    if (mark) return meaningOf(mark, "property");
    const ground = !denied.includes("ground") && !isPoint(subject) && said.find(({ role }) => role === "ground");
    if (!ground) return undefined;
    const better = [saidByNames(ownNamesOf(subject)), saidByNames(namesOfLayer(layer))].find(isBetterThanGround);
    return better ? meaningOf(better, "name") : meaningOf(ground, "property");
  }

  private byWords(layer: PlanLayer, subject: Subject): Meaning {
    const { shape, tile } = subject;
    const [own, around] = [saidByNames(ownNamesOf(subject)), this.ofLayerFor(layer, subject)];
    const hasColliders = (tile?.colliders.length ?? 0) > 0;
    // A "platform" on the layer "One Way" is a ledge.
    if (own && !(own.role === "ground" && (isBetterThanGround(around) || around?.role === "lift")))
      return meaningOf(own, "name");
    const isMarker = isPoint(subject) && (!around || ["ground", "ledge", "ladder", "water"].includes(around.role));
    if (isMarker) return UNKNOWN;
    if (around && around.role !== "ground") return meaningOf(around, "layer");
    const [denial] = saidByProperties({ ...tile?.properties, ...shape?.properties }, false).filter(
      ({ role }) => role === "ground",
    );
    if (denial) return { role: "scenery", reason: "property", by: denial.by };
    if (hasColliders) return { role: "ground", reason: "shape", by: "" };
    if (layer.type === "grid" && this.isMarked(layer)) return { role: "scenery", reason: "property", by: "" };
    if (around) return meaningOf(around, "layer");
    if (this.guessed.has(layer) && !shape?.classes.length) return { role: "ground", reason: "guess", by: layer.name };
    const hint = saidByNames([
      tile?.frames[0]?.part && "sheet" in tile.frames[0].part ? undefined : tile?.frames[0]?.path.replace(/^.*\//, ""),
    ]);
    return hint && ["coin", "spike", "hazard", "ladder", "water"].includes(hint.role)
      ? meaningOf(hint, "picture")
      : UNKNOWN;
  }

  /** A layer such as "Spawns" holds all sorts of things, and a "Background" may be all the ground that there is. */
  private ofLayerFor(layer: PlanLayer, subject: Subject): Said | undefined {
    const said = this.ofLayerItself(layer);
    if (said?.role === "scenery" && this.guessed.has(layer)) return undefined;
    if (said?.role !== "start") return said;
    const isAlone = (): boolean => subjectsOf(layer).reduce((sum, { count }) => sum + count, 0) === 1;
    const isBare = subject.shape && !subject.tile && !ownNamesOf(subject).some(Boolean);
    const hasOwnStart = (): boolean => subjectsOf(layer).some((it) => saidByNames(ownNamesOf(it))?.role === "start");
    if (cached(this.starting, layer, hasOwnStart)) return undefined;
    return isBare || cached(this.alone, layer, isAlone) ? said : undefined;
  }

  /** What the names of a layer and its groups say. */
  private ofLayerItself(layer: PlanLayer): Said | undefined {
    if (this.chosen?.has(layer) ?? (layer.type === "grid" && layer.purpose === "ground"))
      return { role: "ground", by: layer.name };
    if (layer.type === "grid" && layer.purpose === "decoration") return undefined;
    const said = saidByNames(namesOfLayer(layer));
    return this.chosen && said?.role === "ground" ? undefined : said;
  }

  private speaksFor(layer: PlanLayer): boolean {
    const said =
      this.lookUp(namesOfLayer(layer)) ?? saidByProperties(propertiesOf(layer))[0] ?? this.ofLayerItself(layer);
    return said !== undefined || (layer.type === "grid" && layer.purpose === "values");
  }

  /** Whether some of its tiles are marked as colliding. */
  private isMarked(layer: GridLayer): boolean {
    const collides = (tile: Tile): boolean => saidByProperties(tile.properties).some(({ role }) => role === "ground");
    return cached(this.marked, layer, () => layer.stacks.some(({ tiles }) => tiles.some(collides)));
  }

  /** Where nothing says what the ground is, it is the fullest layer that isn't said to be anything else. */
  private findGround(): void {
    const { layers, tile } = this.plan;
    const tilesIn = ({ shape, count }: Subject & { count: number }): number => {
      const { left, bottom, right, top } = boundsOf(shape?.points ?? []);
      return shape ? Math.max(1, (right - left) / tile[0]) * Math.max(1, (top - bottom) / tile[1]) : count;
    };
    const amountOf = (layer: PlanLayer, test: (meaning: Meaning, subject: Subject) => boolean): number =>
      subjectsOf(layer).reduce((sum, it) => sum + (!isPoint(it) && test(this.of(layer, it), it) ? tilesIn(it) : 0), 0);
    const groundIn = (layer: PlanLayer): number =>
      amountOf(
        layer,
        ({ role, given }) => role === "ground" || given?.solid === true || /^(block|rock)$/.test(given?.prefab ?? ""),
      );
    // An object with a class is a thing of the game, whatever that is.
    const isUnknown = ({ reason }: Meaning, { shape }: Subject): boolean =>
      (reason === "unknown" || reason === "picture") && !shape?.classes.length;

    if (!layers.some(groundIn)) this.hasNoOtherGround = true;
    const grounds = layers.filter(groundIn);
    // A value with no telling name, beside one that is ground, is most likely ground too.
    for (const layer of grounds) if (layer.type === "grid" && layer.purpose === "values") this.guessed.add(layer);
    if (grounds.some((layer) => layer.type === "grid" || this.ofLayerItself(layer))) return;
    const rankOf = (layer: PlanLayer): number => (layer.type === "shapes" ? 0 : layer.purpose === "values" ? 2 : 1);
    const [best] = layers
      .filter((layer) => layer.isVisible || rankOf(layer) === 2)
      .map((layer) => ({ layer, amount: amountOf(layer, isUnknown) }))
      .filter(({ amount }) => amount > 0)
      .sort((a, b) => rankOf(b.layer) - rankOf(a.layer) || b.amount - a.amount);
    // A few solid objects are not all the ground of a map that has many more tiles.
    const known = grounds.reduce((sum, layer) => sum + groundIn(layer), 0);
    if (best && (known === 0 || (best.layer.type === "grid" && 4 * known < best.amount))) this.guessed.add(best.layer);
    if (best || known > 0) return;
    const isBackdrop = (layer: PlanLayer): boolean =>
      layer.type === "grid" && layer.isVisible && !layer.parallax && !layer.purpose && layer.stacks.length > 1;
    const front = layers.findLast((layer) => isBackdrop(layer) && this.ofLayerItself(layer)?.role === "scenery");
    if (front) this.guessed.add(front);
  }
}

function asWritten({ shape, tile }: Subject): Meaning | undefined {
  const own = ownOf("thing", shape?.properties) ?? ownOf("thing", tile?.properties);
  return (
    own && {
      role: own.is === "start" ? "start" : "given",
      given: own.fields,
      own,
      reason: "property",
      by: OWN_PROPERTY,
    }
  );
}

const ownNamesOf = (subject: Subject): (string | undefined)[] => {
  const { shape, tile } = subject;
  return [
    ...(shape?.classes ?? []),
    shape?.name,
    ...(shape?.classes.length ? [] : (tile?.classes ?? [])),
    ...(tile?.values ?? []).filter((value) => !value.includes(":")),
  ];
};

/** With those of its groups. */
const propertiesOf = (layer: PlanLayer): Labels["properties"] =>
  layer.groups.reduce((inner, { properties }) => ({ ...properties, ...inner }), layer.properties);

function layersNamed(layers: readonly PlanLayer[], name: string): PlanLayer[] {
  const exact = layers.filter((layer) => layer.name === name);
  const isNear = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const found = exact.length > 0 ? exact : layers.filter((layer) => namesOfLayer(layer).some(isNear));
  if (found.length > 0) return found;
  throw new Undecided("solid", [...new Set(layers.map((layer) => layer.name))], `there is no layer ${quote(name)}`);
}
