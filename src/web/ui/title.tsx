// The game's first screen: its name, and its levels with how far each has been played.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Best, Cartridge, PixelSession } from "../../engine/session";
import type { PageRecords } from "../records";
import { Icon } from "./icons";
import { Menu, MuteButton } from "./menu";
import { percent } from "./words";

export interface TitleProps {
  readonly cartridge: Cartridge;
  readonly records: PageRecords;
  readonly session: PixelSession;
}

const bestsOf = ({ cartridge, records }: Omit<TitleProps, "session">): Best[] =>
  cartridge.levels.map((_, index) => records.read(String(index)));

/** The first that has not been won. */
export const nextLevelOf = (props: Omit<TitleProps, "session">): string =>
  String(
    Math.max(
      0,
      bestsOf(props).findIndex(({ progress }) => progress < 1),
    ),
  );

export function Title(props: TitleProps): VNode {
  const { cartridge, records, session } = props;
  const [isAsking, setAsking] = useState(false);
  const [bests, next] = useMemo(() => [bestsOf(props), nextLevelOf(props)] as const, [isAsking]);
  const reset = (): void => {
    for (const id of Object.keys(cartridge.levels)) records.reset(id);
    setAsking(false);
  };
  if (isAsking) {
    return (
      <Menu key="reset" class="panel" label="Reset progress">
        <h2>Reset progress?</h2>
        <p>Your best in every level will be forgotten.</p>
        <button data-shortcut="escape n" onClick={() => setAsking(false)}>
          Keep it
        </button>
        <button data-shortcut="y" onClick={reset}>
          Reset
        </button>
      </Menu>
    );
  }
  return (
    <Menu key="title" class="title" label={cartridge.title}>
      <header>
        <h1 class={cartridge.title.length > 24 ? "long" : ""}>{cartridge.title}</h1>
        <p class="scrolls">{cartridge.description}</p>
        <button class="main" onClick={() => session.open(next)}>
          {next === "0" ? "Play" : "Continue"}
        </button>
      </header>
      <ol class="scrolls">
        {cartridge.levels.map(({ name }, index) => (
          <li key={index}>
            <button onClick={() => session.open(String(index))}>
              <span class="number">{index + 1}</span> <span class="name">{name}</span> <BestOf best={bests[index]} />
            </button>
          </li>
        ))}
      </ol>
      <footer>
        <MuteButton session={session} />
        {bests.some(({ progress }) => progress > 0) && (
          <button class="quiet" data-shortcut="r" onClick={() => setAsking(true)}>
            Reset progress
          </button>
        )}
      </footer>
    </Menu>
  );
}

function BestOf({ best }: { readonly best: Best | undefined }): VNode | null {
  if (!best?.progress) return null;
  return (
    <span class={best.progress === 1 ? "best won" : "best"}>
      {best.score > 0 && <span class="coins">● {Number(best.score.toFixed(2))} </span>}
      {percent(best.progress)}
      {best.progress === 1 && <Icon name="done" />}
    </span>
  );
}
