/** No level came of it that could be proven. */
export class GenerationError extends Error {}

export type Progress = (doing: string) => void;
