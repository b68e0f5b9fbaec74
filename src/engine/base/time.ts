export const TICKS_PER_SECOND = 60;

export const millisecondsOf = (ticks: number): number => Math.round((1000 * ticks) / TICKS_PER_SECOND);
