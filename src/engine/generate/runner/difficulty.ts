/** The tightest press of each difficulty, in ticks. */
export const DIFFICULTIES = { easy: 20, normal: 12, hard: 7, expert: 4 } as const;

export const WINDOWS = { least: 2, most: 28 } as const;
