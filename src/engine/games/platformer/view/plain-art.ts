// What a terminal shows in place of tiles that its few dots would make a lump of.
import { inkOf } from "../../../draw/sprite";
import { withLook } from "../../../level/kind";
import type { Kind, Thing } from "../../../level/level";
import type { AuthoredLook } from "../../../level/schema/schema";
import { does } from "../../../level/triggers";
import { memoized } from "../../../base/cache";
import { LOOKS } from "./looks";

/** The kit's drawing of what a thing does, if it has a sign. */
function drawingFor(kind: Kind): AuthoredLook | undefined {
  if (kind.climbable) return LOOKS.ladder;
  if (does(kind, "kill")) return undefined;
  if (does(kind, "finish")) return LOOKS.goal;
  if (does(kind, "checkpoint")) return LOOKS.checkpoint;
  if (does(kind, "launch")) return LOOKS.spring;
  if (does(kind, "set")) return does(kind, "remove") ? LOOKS.key : LOOKS.switch;
  return undefined;
}

const inOneColor = memoized((kind: Kind): Kind => {
  const { look } = kind;
  const picture = look.type === "tile" ? look.frames[0] : look.type === "auto" ? look.tiles.at(-1) : undefined;
  return picture ? { ...kind, color: inkOf(picture), look: { type: "shape" } } : kind;
});

const asKit = memoized((kind: Kind): Kind => {
  const [plain, drawing] = [inOneColor(kind), drawingFor(kind)];
  return plain !== kind && drawing ? withLook(plain, drawing) : kind;
});

const withKind = (thing: Thing, kind: Kind): Thing => (kind === thing.kind ? thing : { ...thing, kind });

/** A thing of tiles as its shape in their colour, for the ripples of water and the inside of rock. */
export const asShape = (thing: Thing): Thing =>
  thing.kind.solid || thing.kind.liquid ? withKind(thing, inOneColor(thing.kind)) : thing;

/** A thing of tiles in the kit's drawing, for its sign. */
export const asSigned = (thing: Thing): Thing => withKind(thing, asKit(thing.kind));
