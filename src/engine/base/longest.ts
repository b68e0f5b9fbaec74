/** Not `Math.max(...)`, as a level may have more rows than a call takes arguments. */
export const longestOf = (rows: readonly ArrayLike<unknown>[]): number =>
  rows.reduce((most, { length }) => Math.max(most, length), 0);
