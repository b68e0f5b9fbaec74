// What stops the player in a level that can't be won.
import { boundsOfThing } from "../../../level/things";
import { whereIs } from "../../../level/where";
import type { Bound } from "../prospects";
import { goalsOf } from "../reach/grid";
import type { Feature } from "../reach/level/feature";
import { Blame, nameOf, type Obstacle } from "./blame";
import { wayOn } from "./way-on";

export function obstacleOf(bound: Bound): Obstacle {
  const obstacle = obstacleOnFoot(bound);
  const { hook } = bound.graph.survey.terrain.level.player;
  const why = bound.graph.swings
    ? "no swing on the hook gets there either"
    : "the hook reaches nothing that it holds on";
  return hook ? { ...obstacle, message: `${obstacle.message}; ${why}` } : obstacle;
}

function obstacleOnFoot({ graph, rivals }: Bound): Obstacle {
  const { terrain, features } = graph.survey;
  const { level } = terrain;
  const atStart = (
    message: string,
    { thing, range }: Pick<Feature, "thing" | "range"> = { thing: level.player, range: boundsOfThing(level.player) },
  ): Obstacle => ({
    stuck: [level.player.x, level.player.y],
    from: undefined,
    message,
    spot: whereIs(level, thing)?.spot ?? { path: ["player", "at"] },
    place: range,
  });
  const [one, other] = (rivals ?? []).map((key) => features.all.find((feature) => feature.key === key));
  if (one && other)
    return atStart(
      `whoever goes for this ${nameOf(level, one.thing)} can't get the ${nameOf(level, other.thing)}, nor the other way round`,
      one,
    );
  const { wanted, areas: goals } = goalsOf(graph.survey, (key) => !graph.taken.has(key));
  if (!graph.places.some(({ foothold }) => foothold.type !== "point" && foothold.type !== "wall"))
    return atStart("the player gets to no floor alive from this start");
  const way = wayOn(graph, goals);
  return way ? new Blame(graph, way, wanted).obstacle() : atStart("no run gets from this start to the goal");
}
