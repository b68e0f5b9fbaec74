// The menus over a level: its pause, its win and the game's ending.
import type { VNode } from "preact";
import type { Action, Hud, PixelSession } from "../../engine/session";
import { Menu, MuteButton } from "./menu";

interface Props {
  readonly hud: Hud;
  readonly session: PixelSession;
}

type Choice = false | readonly [label: string, ...actions: Action[]];

function buttonsOf(session: PixelSession, choices: readonly Choice[]): VNode[] {
  return choices
    .filter((choice) => choice !== false)
    .map(([label, ...actions], index) => (
      <button
        key={actions[0]}
        class={index === 0 ? "main" : ""}
        onClick={() => actions.forEach((action) => session.perform(action))}
      >
        {label}
      </button>
    ));
}

export function Pause({ hud, session }: Props): VNode {
  return (
    <Menu class="panel pause" label="Paused">
      <h2>Paused</h2>
      <p class="aside">{hud.description}</p>
      {buttonsOf(session, [
        ["Resume", "resume"],
        hud.hasCheckpoint && ["Back to checkpoint", "respawn"],
        ["Restart", "restart"],
        hud.isPractice !== undefined && [hud.isPractice ? "Stop practice" : "Practice", "practice", "resume"],
        ["Levels", "levels"],
      ])}
      <MuteButton session={session} />
    </Menu>
  );
}

/** Until the player has stopped striking Jump, a touch goes through its buttons. */
export function Victory({ hud, session }: Props): VNode {
  const heading = hud.isPractice ? "Practice complete" : "Level complete";
  const kind = ["panel victory", hud.ending === undefined ? "" : "ending", session.isCalm ? "" : "early"].join(" ");
  return (
    <Menu class={kind} label={heading} opacity={session.card}>
      <h2>{heading}</h2>
      <p class="result">{hud.result}</p>
      {hud.ending !== undefined && (
        <section>
          <p class="scrolls">{hud.ending}</p>
          <h1>The End</h1>
        </section>
      )}
      {buttonsOf(session, [
        hud.hasNext ? ["Next level", "next"] : ["Levels", "levels"],
        ["Again", "restart"],
        hud.hasNext && ["Levels", "levels"],
      ])}
    </Menu>
  );
}
