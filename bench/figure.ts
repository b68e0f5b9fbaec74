export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** What it is set beside, measured in the same run and the same unit. */
  readonly peer: string;
  readonly peerValue: number;
  /** Some figures have none, and are only shown. */
  readonly target?: string;
  readonly isMet?: boolean;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export async function repeat(times: number, measure: (round: number) => number | Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return median(values);
}

/** Of a figure and its peer that are measured in turns, the pair with the median ratio. */
export function middlePair(times: number, measure: () => [number, number]): [number, number] {
  return Array.from({ length: times }, measure).sort((a, b) => a[0] / a[1] - b[0] / b[1])[times >> 1] ?? [NaN, NaN];
}

/** In milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const short = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

export const HEADING = "| Work | Figure | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |";

export function rowOf({ work, value, unit, peer, peerValue, target, isMet }: Figure): string {
  const cells = [
    work,
    `${short(value)} ${unit}`,
    `${peer}: ${short(peerValue)} ${unit}`,
    short(value / peerValue),
    target ?? "none",
  ];
  return `| ${cells.join(" | ")} | ${isMet ? "yes" : target ? "**no**" : ""} |`;
}
