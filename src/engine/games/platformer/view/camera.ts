// What is shown of a platformer: more of where the player heads, and a floor that stays put during a jump.
import { clamp, type Point } from "../../../base/geometry";
import { type Camera, DOTS_ACROSS, DOTS_DOWN, type Size } from "../../../draw/camera";
import { type Framing, isArea, type Screen } from "../../shared/attempt";
import type { Explorer } from "../explorer";
import type { Terrain } from "../terrain";

/** In view, in units for the usual character: the height that is best, the least that is good, and the least width. */
const [BEST_HEIGHT, LEAST_HEIGHT, LEAST_WIDTH] = [15, 11, 17];
/** The width in view of a picture in pixels, on an upright phone and on a wide display. */
const [NARROWEST, WIDEST] = [15, 36];
const USUAL = { reach: 4.125, speed: 8 };

/** In shares of the picture: how far its middle leads the player, and how far the player goes back before it turns. */
const [LEAD, TURN] = [1 / 7, 1 / 7];

/** The lead grows by this share of the player's own way, so the picture stands still when the player does. */
const CATCHING_UP = 0.6;

/** In shares of the picture's height: where the floor is, what is kept around the player, and a step that is let pass. */
const [FLOOR, MARGIN, LEEWAY] = [0.3, 0.14, 0.1];
const EASING = 0.14;

export interface Gaze {
  /** The picture's middle. */
  readonly x: number;
  readonly y: number;
  /** 1 is to the right. `furthest` is how far the player has come that way, and `lead` how far the middle is to be from it. */
  readonly heading: number;
  readonly furthest: number;
  readonly lead: number;
  readonly centre: number;
  /** The player takes the picture along, sideways. */
  readonly isLed: boolean;
  /** The y of the feet, when they last had a hold. */
  readonly floor: number;
}

/** How much more than the usual character this one needs in view, upwards and across. */
function needsOf({ level: { player }, character }: Terrain): [tall: number, wide: number] {
  // With no gravity a jump has no top.
  const reach = player.kind.size[1] + Math.min(character.jumpHeight || 0, 12 * player.kind.size[1]);
  return [Math.max(1, reach / USUAL.reach), Math.max(1, player.speed / USUAL.speed, player.kind.size[0])];
}

/** A level of one screen is drawn large enough to fill it. */
export function framingFor(terrain: Terrain): Framing {
  const [[tall, wide], { left, right }] = [needsOf(terrain), terrain.bounds];
  return {
    least: { width: NARROWEST * wide, height: LEAST_HEIGHT * tall },
    best: { width: Math.min(WIDEST * wide, right - left), height: BEST_HEIGHT * tall },
  };
}

/** Whole rows to a unit where there is room, so that a tile has cells, and so a colour, of its own. */
export function zoomFor(terrain: Terrain, { columns, rows }: Size): number {
  const [[width, height], [tall, wide]] = [[columns * DOTS_ACROSS, rows * DOTS_DOWN], needsOf(terrain)];
  const most = Math.min(height / (LEAST_HEIGHT * tall), width / (LEAST_WIDTH * wide));
  const best = Math.round(height / (BEST_HEIGHT * tall) / DOTS_DOWN);
  if (most >= DOTS_DOWN) return DOTS_DOWN * clamp(best, 1, Math.floor(most / DOTS_DOWN));
  // A small picture shows less, down to half, before it makes things smaller still.
  return Math.min(DOTS_DOWN, 2 ** Math.floor(Math.log2(2 * most)));
}

/** `hasHold` says that the player stands, climbs, slides or hangs. */
export function follow(
  terrain: Terrain,
  gaze: Gaze | undefined,
  player: Explorer,
  hasHold: boolean,
  screen: Screen,
): Gaze {
  const { width, height, cell } = isArea(screen) ? { ...screen, cell: 0 } : areaIn(terrain, screen);
  return {
    ...followAcross(terrain, gaze, player, cell, width),
    ...followUp(terrain, gaze, player, hasHold, height),
  };
}

function areaIn(terrain: Terrain, size: Size): { width: number; height: number; cell: number } {
  const zoom = zoomFor(terrain, size);
  const cell = DOTS_ACROSS / zoom;
  return { width: size.columns * cell, height: (size.rows * DOTS_DOWN) / zoom, cell };
}

/** With a `cell` of 0 it moves freely. */
function followAcross(
  { bounds, origin }: Terrain,
  gaze: Gaze | undefined,
  { centre, facing }: Explorer,
  cell: number,
  width: number,
): Omit<Gaze, "y" | "floor"> {
  const turns = gaze !== undefined && (gaze.furthest - centre) * gaze.heading > TURN * width;
  const heading = gaze ? (turns ? -gaze.heading : gaze.heading) : facing;
  const furthest = gaze && !turns ? heading * Math.max(heading * gaze.furthest, heading * centre) : centre;
  const most = CATCHING_UP * Math.max(0, heading * (centre - (gaze?.centre ?? centre)));
  const was = gaze ? (turns ? gaze.x - centre : gaze.lead) : heading * LEAD * width;
  const lead = clamp(heading * LEAD * width, was - most, was + most);
  // Each is rounded by itself, so that the player doesn't waver between two cells of the screen.
  const wanted = cell
    ? origin[0] + (Math.round((centre - origin[0]) / cell) + Math.round(lead / cell)) * cell
    : centre + lead;
  const led = gaze && heading * gaze.x > heading * wanted ? gaze.x : wanted;
  const isNarrow = bounds.right - bounds.left <= width;
  const x = isNarrow ? (bounds.left + bounds.right) / 2 : clamp(led, bounds.left + width / 2, bounds.right - width / 2);
  return { x, heading, furthest, lead, centre, isLed: x === wanted && most > 0 };
}

function followUp(
  { bounds }: Terrain,
  gaze: Gaze | undefined,
  { bottom, height: tallness, gravity }: Explorer,
  hasHold: boolean,
  height: number,
): Pick<Gaze, "y" | "floor"> {
  const up = -gravity;
  const feet = up > 0 ? bottom : bottom + tallness;
  const was = gaze?.floor ?? feet;
  const floor = hasHold ? clamp(was, feet - LEEWAY * height, feet + LEEWAY * height) : was;
  // The further it falls below its floor, the more is shown of what lies under it.
  const fallen = hasHold ? 0 : Math.max(0, (floor - feet) * up - LEEWAY * height);
  const shown = floor - up * (fallen + Math.min(1.5 * fallen, 0.6 * height));
  const keep = (y: number, margin: number): number => {
    const room = Math.max(0, (height - tallness) / 2 - margin * height);
    const kept = clamp(y, bottom + tallness / 2 - room, bottom + tallness / 2 + room);
    // Of the side that kills nothing is shown, and of the open one only as much as the player needs.
    const sky = (up > 0 ? bottom + tallness : bottom) + up * margin * height;
    return up > 0
      ? Math.max(Math.min(kept, Math.max(bounds.top, sky) - height / 2), bounds.bottom + height / 2)
      : Math.min(Math.max(kept, Math.min(bounds.bottom, sky) + height / 2), bounds.top - height / 2);
  };
  const goal = keep(shown + up * (0.5 - FLOOR) * height, MARGIN);
  if (!gaze) return { y: goal, floor };
  const eased = gaze.y + (goal - gaze.y) * EASING;
  // It is eased into the level's bounds too, but never lags so far as to lose the player.
  const [room, middle] = [Math.max(0, (height - tallness) / 2 - MARGIN * height * 0.7), bottom + tallness / 2];
  return { y: clamp(eased, Math.min(goal, middle - room), Math.max(goal, middle + room)), floor };
}

/** The camera moves by whole cells: the picture then shifts instead of shimmering, and few cells change. */
export function cameraAt(terrain: Terrain, [x, y]: Point, size: Size): Camera {
  const zoom = zoomFor(terrain, size);
  const [[originX, originY], across, down] = [terrain.origin, DOTS_ACROSS / zoom, DOTS_DOWN / zoom];
  const left = originX + Math.round((x - originX) / across - size.columns / 2 - 1e-4) * across;
  const top = originY + Math.round((y - originY) / down + size.rows / 2 - 1e-4) * down;
  return { left, top, zoom, isSharp: true };
}
