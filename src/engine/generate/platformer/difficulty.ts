/** By how many percent the speed and the jump could shrink, with each obstacle still passed. */
export const MARGINS = { easy: 35, normal: 20, hard: 10, expert: 3 } as const;

export const MARGIN_RANGE = { least: 0, most: 50 } as const;
