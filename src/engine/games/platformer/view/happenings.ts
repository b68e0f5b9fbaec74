import { TICKS_PER_SECOND } from "../../../base/time";
import { type Happening, happeningsOf } from "../../shared/happenings";
import type { Explorer } from "../explorer";

/** In units: more than any assist, lift or climb adds to a tick's way. */
const SLACK = 3;

/** A death in a cave leaves no trace in the state, but that the player stands still somewhere else. */
export function isPutBack(before: Explorer, { centre, bottom, drift, velocity }: Explorer): boolean {
  const reach = SLACK + Math.hypot(before.drift, before.velocity) / TICKS_PER_SECOND;
  return drift === 0 && velocity === 0 && Math.hypot(centre - before.centre, bottom - before.bottom) > reach;
}

export function explorerHappenings(before: Explorer, after: Explorer, isNewCheckpoint: boolean): Happening[] {
  const isHeld = after.isClimbing || after.hook.state === "hooked";
  const hook = after.hook.state !== before.hook.state && after.hook.state;
  const own: (Happening | false)[] = [
    after.dashing > before.dashing && "dash",
    hook === "outbound" && "throw",
    hook === "hooked" && "hook",
    isNewCheckpoint && "checkpoint",
  ];
  return [...happeningsOf(before, after), ...own].filter(
    (happening): happening is Happening =>
      happening !== false && !(isHeld && (happening === "jump" || happening === "launch")),
  );
}
