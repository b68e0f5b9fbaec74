// What a layer, a tile or an object is, going by its name.
import { quote } from "../base/quote";
import type { Labels, Plan } from "./plan";
import { Undecided, type Choices, type Manifest } from "./source";

export type Role = "start" | "coin" | "spike" | "ladder" | "water" | "ground" | "scenery";

type Layer = Plan["layers"][number];

/** The first that matches counts, so "Player Death Zones" kill, and "Background Walls" are scenery. */
const WORDS: readonly (readonly [Role | undefined, RegExp])[] = [
  ["scenery", /\b(back ?ground|backdrop|back|bg|parallax|shadow|decor|decoration|deco|scenery|texture|detail)s?\b/],
  ["spike", /\b(spike|thorn|hazard|lava|kill|killzone|death|deadly|danger|trap)s?\b/],
  ["coin", /\b(coin|diamond|gem|collect[ai]ble|pickup)s?\b/],
  ["ladder", /\b(ladder|web|rope|vine|climbable)s?\b/],
  ["water", /\b(water|liquid|pool|lake)s?\b/],
  [undefined, /\b(enemy|enemies|mob|monster|npc|boss|item)s?\b/],
  ["start", /\b(start|spawn|spawnpoint|player|playerstart|hero)s?\b/],
  ["ground", /\b(ground|terrain|platform|collision|collider|solid|wall|floor|block|rock|stone|dirt|obstacle)s?\b/],
];

function roleIn(names: readonly (string | undefined)[]): Role | undefined {
  for (const name of names) {
    const words =
      name
        ?.slice(0, 200)
        .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
        .replace(/\P{L}+/gu, " ")
        .toLowerCase() ?? "";
    const match = WORDS.find(([, pattern]) => pattern.test(words));
    if (match) return match[0];
  }
  return undefined;
}

export class Roles {
  private readonly ground: ReadonlySet<Layer>;

  constructor({ layers }: Plan, { solid = [] }: Choices, manifest: Manifest) {
    this.ground = new Set(solid.length > 0 ? solid.flatMap((name) => layersNamed(layers, name)) : guessGround(layers));
    const names = [...this.ground].map(({ name }) => quote(name)).join(", ");
    if (solid.length === 0)
      manifest.note(names ? `chosen as the ground: ${names}` : "no layer could be taken for the ground");
  }

  ofLayer(layer: Layer): Role | undefined {
    if (this.ground.has(layer)) return "ground";
    const role = layer.type === "grid" && layer.isDecoration ? "scenery" : roleIn(layer.names);
    return role === "ground" ? undefined : role;
  }

  /** Only the ground's layers have solids, and a picture's name counts only where the layer's says nothing. */
  of(layer: Layer, { names, picture }: Labels): Role {
    const [around, own] = [this.ofLayer(layer), roleIn(names)];
    const hinted = around === undefined ? roleIn([picture?.replace(/^.*[\\/]/, "")]) : undefined;
    const isThing = (role: Role | undefined): boolean => role !== "ground" && role !== "scenery";
    return [own, hinted === "start" ? undefined : hinted].find((role) => role && isThing(role)) ?? around ?? "scenery";
  }
}

function layersNamed(layers: readonly Layer[], name: string): Layer[] {
  const exact = layers.filter((layer) => layer.name === name);
  const found =
    exact.length > 0
      ? exact
      : layers.filter(({ names }) => names.some((it) => it.toLowerCase() === name.toLowerCase()));
  if (found.length > 0) return found;
  throw new Undecided("solid", [...new Set(layers.map((layer) => layer.name))], `there is no layer ${quote(name)}`);
}

/** Those that are named like ground, or whose values are. Failing that, the fullest that isn't named like anything else. */
function guessGround(layers: readonly Layer[]): Layer[] {
  const candidates = layers.filter((layer) => !(layer.type === "grid" && layer.isDecoration) && sizeOf(layer) > 0);
  const hasGroundValues = (layer: Layer): boolean =>
    layer.type === "grid" && [...layer.tiles.values()].some(({ names }) => roleIn(names) === "ground");
  const named = candidates.filter(
    (layer) => roleIn(layer.names) === "ground" || (!roleIn(layer.names) && hasGroundValues(layer)),
  );
  if (named.length > 0) return named;
  const plain = candidates.filter((layer) => !roleIn(layer.names));
  const grids = plain.filter(({ type }) => type === "grid");
  return (grids.length > 0 ? grids : plain).toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, 1);
}

function sizeOf(layer: Layer): number {
  return layer.type === "grid"
    ? layer.cells.reduce((count, value) => count + Math.sign(value), 0)
    : layer.shapes.length;
}
