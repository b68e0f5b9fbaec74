import type { VNode } from "preact";
import { CASE_GROUPS } from "../../../engine/edit";
import { hasNeighbour, spellNeighbours, type Tileset } from "../../../engine/level";
import { TilePicture } from "./tile-picture";

interface Props {
  readonly tileset: Tileset;
  /** By neighbours. */
  readonly table: ReadonlyMap<number, number>;
  readonly active: number | undefined;
  readonly onChoose: (neighbours: number) => void;
}

const STEPS = [-1, 0, 1];

const reveal = (button: HTMLElement | null): void => button?.scrollIntoView({ block: "nearest" });

/** The cell in the middle, among those of its kind. */
export function CaseSign({ neighbours }: { neighbours: number }): VNode {
  return (
    <svg class="case-sign" viewBox="0 0 3 3" aria-hidden="true">
      {STEPS.flatMap((across) =>
        STEPS.map((up) => {
          const isOwn = across === 0 && up === 0;
          const sort = isOwn ? "own" : hasNeighbour(neighbours, across, up) ? "alike" : "open";
          return <rect key={`${across} ${up}`} class={sort} x={1 + across} y={1 - up} width="1" height="1" />;
        }),
      )}
    </svg>
  );
}

/** Each set of neighbours, with its tile once that is picked. */
export function CaseTable({ tileset, table, active, onChoose }: Props): VNode {
  const entry = (neighbours: number): VNode => {
    const [tile, name] = [table.get(neighbours), spellNeighbours(neighbours)];
    return (
      <button
        key={neighbours}
        class="case"
        title={`${name}: ${tile === undefined ? "as the nearest" : `tile ${tile}`}`}
        aria-pressed={neighbours === active}
        ref={neighbours === active ? reveal : undefined}
        onClick={() => onChoose(neighbours)}
      >
        {tile === undefined ? (
          <CaseSign {...{ neighbours }} />
        ) : (
          <TilePicture {...{ tileset }} frames={[[[tile]]]} room={32} />
        )}
      </button>
    );
  };
  return (
    <div class="case-table">
      {CASE_GROUPS.map(({ title, columns, cases }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <div style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>{cases.map(entry)}</div>
        </section>
      ))}
    </div>
  );
}
