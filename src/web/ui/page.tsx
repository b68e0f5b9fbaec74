// All that lies over the canvas.
import type { VNode } from "preact";
import { type Hud, hudOf } from "../../engine/session";
import type { Controls } from "../input/controls";
import { Pad } from "./pad";
import { Pause, Victory } from "./panels";
import { Title, type TitleProps } from "./title";
import { TopBar } from "./top-bar";
import { hintsOf, percent } from "./words";

interface Props extends TitleProps {
  readonly controls: Controls;
  readonly held: ReadonlySet<string>;
}

export function Page(props: Props): VNode {
  const { current, message } = props.session;
  return (
    <>
      {current ? <Playing {...props} hud={hudOf(current)} /> : <Title {...props} />}
      {message !== undefined && (
        <p class="chip message" role="alert">
          {message}
        </p>
      )}
    </>
  );
}

function Playing({ hud, session, controls, held }: Props & { readonly hud: Hud }): VNode {
  const hasWon = hud.state === "victory";
  return (
    <>
      {(hud.isPaused || hasWon) && (
        <div
          class="veil"
          style={{ opacity: hasWon ? 0.6 * session.card : 1 }}
          onClick={(event) => event.detail > 0 && session.perform("resume")}
        />
      )}
      <TopBar hud={hud} session={session} />
      {hud.runsByItself && hud.state === "dying" && (
        <p class={hud.isNewBest ? "death coins" : "death"}>
          {percent(hud.progress)}
          {hud.isNewBest && <small> New best</small>}
        </p>
      )}
      {!hasWon && !controls.showsPad && (
        <p class={hud.isOpening || hud.isPaused ? "hints" : "hints gone"}>
          {hintsOf(session, controls.device).map(([keys, does]) => (
            <span key={does} class="chip">
              <kbd>{keys}</kbd> {does}{" "}
            </span>
          ))}
        </p>
      )}
      {hud.isPaused && <Pause hud={hud} session={session} />}
      {hasWon && <Victory hud={hud} session={session} />}
      {controls.showsPad && !hud.isPaused && !(hud.ending !== undefined && session.isCalm) && (
        <Pad session={session} held={held} />
      )}
    </>
  );
}
