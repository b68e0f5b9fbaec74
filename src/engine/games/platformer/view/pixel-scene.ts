// What a platformer or a cave looks like in pixels.
import { type Color, mixed, rgba, WHITE, withAlpha } from "../../../base/color";
import { type Bounds, boundsAt, centreOf, clamp, cornersOf, type Point } from "../../../base/geometry";
import { TICKS_PER_SECOND } from "../../../base/time";
import { type DrawItem, type DrawList, stretched } from "../../../draw/draw-list";
import { drawThing } from "../../../draw/scene";
import type { Kind, Level, Thing } from "../../../level/level";
import { DEFAULTS } from "../../../level/schema/defaults";
import { boundsOfThing } from "../../../level/things";
import { boxOf } from "../../../physics/body";
import { SKIN } from "../../../physics/contact";
import { actorBetween, between } from "../../pixels/between";
import { plainDresser } from "../../pixels/dress";
import { caverOf, inPixels } from "../../pixels/looks";
import { drawDeath, drawFinish, drawWin } from "../../pixels/marks";
import { drawNearSigns } from "../../pixels/signs";
import { kindIn } from "../../shared/poses";
import { Taken } from "../../shared/taken";
import { cornerOf, type Explorer, middleOf } from "../explorer";
import { Terrain } from "../terrain";
import { isBehindRock } from "./cave/scene";
import { drawCave, drawCaveBackdrop, drawCaveFront, drawMirrored } from "./draw";
import { absentSolidsIn, inState } from "./kit-drawing";
import { DUST_TICKS, posed, poseOf, secondsIn } from "./player";
import { BURST_PACE, type Instant } from "./scene";

const [DUST, CHAIN, HOOK] = [rgba(225, 225, 235), rgba(170, 170, 185), rgba(255, 255, 255)];

/** In units: the width of a waterfall's lanes, and the way from one streak to the next. */
const [LANE, STREAKS] = [0.5, 6];

export function explorerBetween(before: Explorer, after: Explorer, share: number): Explorer {
  const [was, { hook }, actor] = [before.hook, after, actorBetween(before, after, share)];
  if (was.state === "carried" || hook.state === "carried") return actor;
  return { ...actor, hook: { ...hook, x: between(was.x, hook.x, share), y: between(was.y, hook.y, share) } };
}

export function pixelListOf(level: Level, instant: Omit<Instant, "isLed">, view: Bounds): DrawList {
  const { actor, afterwards, checkpoint, markColor } = instant;
  const [terrain, { finish, player }, isDead] = [Terrain.of(level), level, actor.outcome === "died"];
  // What has killed stays where it struck.
  const tick = actor.tick + (isDead ? 0 : afterwards);
  const [taken, dressPlain] = [new Taken(actor, view), plainDresser(level, view, actor.flags)];
  const recast = (kind: Kind): Kind => inPixels(kind, tick);
  const dress = (original: Thing): DrawList | undefined => {
    if (terrain.character.isCave && original.kind.look.type === "glyphs" && isBehindRock(terrain, original)) return [];
    const kind = recast(inState(original, actor.flags, checkpoint).kind);
    return kind === original.kind ? dressPlain(original) : drawThing({ ...original, kind }, tick / TICKS_PER_SECOND);
  };
  const dressFall = ({ kind }: Thing, fall: Bounds): DrawList => drawFall(kind, fall, view, tick);
  const still = { tick, guards: actor.guards, hides: taken.hides, dress, dressFall, recast, hasParallax: true };
  // A fall ends out of sight, so its pieces fly from the edge.
  const [[x, y], size] = [centreOf(boxOf(actor)), player.kind.size[1]];
  const middle: Point = [x, clamp(y, view.bottom, view.top)];
  return drawCaveBackdrop(level, view, still).concat(
    drawCave(level, view, still),
    drawNearSigns(level, view, { ...still, seconds: tick / TICKS_PER_SECOND }),
    absentSolidsIn(level, view, actor.flags).map(drawAbsent),
    finish ? drawFinish(finish, terrain.bounds[finish], view, markColor) : [],
    taken.splashes(tick, size),
    drawDust(instant, tick, size),
    drawChain(actor, size),
    actor.outcome === "won" ? drawWin(middle, size, afterwards) : [],
    isDead ? drawDeath(middle, size, player.kind.color, afterwards, BURST_PACE) : drawPlayer(level, instant, tick),
    drawCaveFront(level, view, still),
  );
}

/** Streaks run down it, in lanes that are out of step. */
function drawFall({ color, emitter }: Kind, bounds: Bounds, view: Bounds, tick: number): DrawList {
  const list: DrawList = [{ type: "box", bounds, color: withAlpha(color, 0.75) }];
  const fallen = ((emitter?.speed ?? DEFAULTS.emitter.speed) * tick) / TICKS_PER_SECOND;
  const [from, to] = [Math.max(bounds.bottom, view.bottom), Math.min(bounds.top, view.top)];
  for (
    let lane = Math.ceil(Math.max(bounds.left, view.left) / LANE);
    (lane + 1) * LANE <= Math.min(bounds.right, view.right);
    lane++
  ) {
    const phase = (lane * 0.618 * STREAKS - fallen) % STREAKS;
    for (let y = Math.floor((from - phase) / STREAKS) * STREAKS + phase; y < to; y += STREAKS) {
      const streak = {
        left: (lane + 0.25) * LANE,
        right: (lane + 0.75) * LANE,
        bottom: Math.max(y, from),
        top: Math.min(y + STREAKS / 3, to),
      };
      if (streak.top > streak.bottom) list.push({ type: "box", bounds: streak, color: mixed(color, WHITE, 0.6) });
    }
  }
  return list;
}

/** So that a player can plan for it. */
const drawAbsent = (thing: Thing): DrawItem => ({
  type: "polygon",
  points: cornersOf(boundsOfThing(thing)),
  line: 0.06,
  color: withAlpha(thing.kind.color, 0.4),
});

const speck = ([x, y]: Point, side: number, color: Color): DrawItem => ({
  type: "box",
  bounds: boundsAt(x - side / 2, y - side / 2, side, side),
  color,
});

function drawDust({ actor, dust, wall }: Omit<Instant, "isLed">, now: number, size: number): DrawList {
  const puffs = dust.flatMap(({ tick, at, way }) => {
    const [age, left] = [Math.max(0, now - tick) / TICKS_PER_SECOND, 1 - Math.max(0, now - tick) / DUST_TICKS];
    const place: Point = [at[0] + way[0] * age * size, at[1] + way[1] * age * size];
    return left > 0 ? [speck(place, size * (0.08 + 0.16 * left), withAlpha(DUST, 0.8 * left))] : [];
  });
  const sparks = (wall === 0 || actor.outcome !== "running" ? [] : [0, 0.5]).map((lag) => {
    const risen = (now / 10 + lag) % 1;
    const [x, y] = middleOf(actor);
    return speck(
      [x + wall * actor.width * 0.42, y - actor.gravity * size * (0.4 + 0.5 * risen)],
      size * 0.12,
      withAlpha(DUST, 1 - risen),
    );
  });
  return [...puffs, ...sparks];
}

function drawChain(actor: Explorer, size: number): DrawList {
  const { hook } = actor;
  if (hook.state === "carried" || actor.outcome === "died") return [];
  const [x, y] = middleOf(actor);
  const half = (size * 0.045) / (Math.hypot(hook.x - x, hook.y - y) || 1);
  const [across, up] = [(y - hook.y) * half, (hook.x - x) * half];
  // prettier-ignore
  const points: Point[] = [[x - across, y - up], [hook.x - across, hook.y - up], [hook.x + across, hook.y + up], [x + across, y + up]];
  return [
    { type: "polygon", points, color: CHAIN },
    { type: "circle", centre: [hook.x, hook.y], radius: size * 0.15, color: HOOK },
  ];
}

function drawPlayer(level: Level, { actor, wall }: Omit<Instant, "isLed">, tick: number): DrawList {
  const [{ player }, { isCave }] = [level, Terrain.of(level).character];
  const { facing, gravity, dashing, grounded, isClimbing, drift, centre, bottom } = actor;
  const pose = actor.outcome === "won" && grounded ? "idle" : poseOf(actor, wall !== 0);
  const own = kindIn(player, pose);
  const stride = grounded && drift === 0 ? undefined : (isClimbing ? bottom : grounded ? centre : 0) / own.size[1];
  const kind = caverOf(own, stride) ?? posed(own, actor);
  const [[x, y], width, height] = [cornerOf(actor), actor.width + 2 * SKIN, actor.height + 2 * SKIN];
  // A mirrored "p" would be another letter.
  const isMirrored = (-wall || facing) < 0 && (!isCave || player.poses !== undefined || kind.look.type !== "glyphs");
  const drawn = drawMirrored({ kind, x, y }, secondsIn(pose, { ...actor, tick }), isMirrored, gravity > 0);
  const copyAt = (behind: number): DrawList =>
    stretched(drawn, [width / kind.size[0], height / kind.size[1]], [x, y], [x - facing * behind * width, y]);
  const trail = (dashing > 0 && actor.outcome === "running" ? [3, 2, 1] : []).flatMap((step) =>
    copyAt(step * 0.55).map((item) => ({ ...item, opacity: 0.4 / step })),
  );
  return [...trail, ...copyAt(0)];
}
