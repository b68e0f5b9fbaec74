import { does } from "../../../level/triggers";
import { boxOf } from "../../../physics/body";
import type { World } from "../../../physics/world";
import { carryOver } from "../../shared/carry-over";
import { CARRIED, type Explorer, isClear, startExplorer } from "../explorer";
import { Terrain } from "../terrain";

/** The same state in an edited level. An edit may take away what the hook is in, so the player lets go. */
export function inVersion(state: Explorer, before: World, after: World): Explorer {
  const [old, { width, height, guards, movingGuards }] = [startExplorer(before.level), startExplorer(after.level)];
  const explorer: Explorer = {
    ...carryOver(state, before, after),
    width: width * (state.width / old.width),
    height: height * (state.height / old.height),
    guards,
    movingGuards,
    hook: CARRIED,
    collected: 0,
  };
  if (state.hook.state === "hooked") [explorer.centre, explorer.bottom] = state.hook.safe;
  for (let { spent } = explorer; spent; spent = spent.earlier)
    if (does(spent.sensor.kind, "collect")) explorer.collected++;
  return explorer;
}

/** The same, unless something solid now stands where the player is. */
export function carried(state: Explorer, before: World, after: World): Explorer | undefined {
  const explorer = inVersion(state, before, after);
  return isClear(after, Terrain.of(after.level), boxOf(explorer), explorer) ? explorer : undefined;
}
