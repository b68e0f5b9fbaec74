// The character's jumps, to scale, over a grid of tiles.
import type { VNode } from "preact";
import { FIGURES, inMeasure, type Measure } from "../../../engine/edit";
import { gameOf, type Jump } from "../../../engine/games";
import type { Level } from "../../../engine/level";

/** In pixels. */
const [WIDTH, HEIGHT, FLOOR] = [248, 112, 6];
/** Pixels to a unit. It goes by steps, so that a slider is seen to change the jump and not the grid. */
const SCALES = [24, 18, 14, 11, 8, 6, 4, 3, 2, 1];
const SMALLEST_GRID = 4;

const TINTS: Record<Jump["name"], string> = { jump: "green", hop: "yellow", "air jump": "blue", dash: "purple" };

export function JumpChart({ level, measure }: { level: Level; measure: Measure }): VNode {
  const jumps = gameOf(level).tuning?.jumpsOf(level) ?? [];
  const gap = gameOf(level).tuning?.gapOf(level) ?? NaN;
  const [width, height] = level.player.kind.size;
  const landing = jumps.filter(({ length }) => length < Infinity);
  const fit = Math.min(
    WIDTH / (Math.max(0, ...landing.map(({ length }) => length)) + width + 0.5),
    (HEIGHT - FLOOR - 4) / Math.max(height, ...landing.map((jump) => jump.height)),
  );
  const scale = SCALES.find((one) => one <= fit) ?? fit;
  const [left, ground] = [Math.ceil(width) * scale + 0.5, HEIGHT - FLOOR + 0.5];
  const lines = (count: number, line: (index: number) => string): string =>
    scale < SMALLEST_GRID ? "" : Array.from({ length: Math.ceil(count) }, (_, index) => line(index)).join("");
  const grid =
    lines(WIDTH / scale, (column) => `M${column * scale + 0.5} 0V${ground}`) +
    lines(ground / scale, (row) => `M0 ${ground - row * scale}H${WIDTH}`);
  const far = (length: number): string =>
    measure.system === "units"
      ? String(Number(length.toFixed(2)))
      : `${Math.round(inMeasure(length, FIGURES.dash, measure))} px`;
  const colorOf = ({ name }: Jump): string => `var(--vscode-charts-${TINTS[name]})`;
  return (
    <figure class="jump-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The jump to scale. A square is one tile.">
        <path class="grid" d={grid} />
        <rect class="floor" y={ground} width={WIDTH} height={FLOOR} />
        <rect
          class="body"
          x={left - width * scale}
          y={ground - height * scale}
          width={width * scale}
          height={height * scale}
        />
        {jumps.toReversed().map((jump) => (
          <polyline
            key={jump.name}
            style={{ stroke: colorOf(jump) }}
            points={jump.points
              .map(([x, y]) => `${(left + x * scale).toFixed(1)},${(ground - y * scale).toFixed(1)}`)
              .join(" ")}
          />
        ))}
      </svg>
      <figcaption>
        {jumps.map((jump) => (
          <p key={jump.name}>
            <i style={{ color: colorOf(jump) }} />
            <b>{jump.name}</b>
            {jump.length < Infinity
              ? ` ${far(jump.height)} high, ${far(jump.length)} far, ${jump.seconds.toFixed(2)} s`
              : " never lands"}
          </p>
        ))}
        {Number.isFinite(gap) && (
          <p title="With its width, a late press and all its skills">
            It crosses a gap of {far(Math.floor(gap * 10) / 10)}.
          </p>
        )}
      </figcaption>
    </figure>
  );
}
