// A game's state is declared once, as a table of fields. Its type, its start, its copies and the solver's keys all
// come from that. A state holds only values and lists that never change, so a spread copies it too.

export interface Field<Value> {
  readonly start: Value;
  /** False only if no later tick depends on it. The solver merges states that differ in nothing else. */
  readonly matters: boolean;
}

export const field = <Value>(start: Value): Field<Value> => ({ start, matters: true });

/** A field that is only reported, or that each tick works out anew before it reads it. */
export const output = <Value>(start: Value): Field<Value> => ({ start, matters: false });

type Fields = Readonly<Record<string, Field<unknown>>>;

export type StateOf<Table extends Fields> = { -readonly [Name in keyof Table]: Table[Name]["start"] };

export function startOf<Table extends Fields>(table: Table): StateOf<Table> {
  return Object.fromEntries(Object.entries(table).map(([name, { start }]) => [name, start])) as StateOf<Table>;
}

/** A search copies millions of states, and in Node 20 a spread takes ten times as long as a literal. */
export function copierOf<Table extends Fields>(table: Table): (state: StateOf<Table>) => StateOf<Table> {
  const literal = Object.keys(table).map((name) => `${name}: a.${name}`);
  return compile(`({ ${literal.join()} })`) as (state: StateOf<Table>) => StateOf<Table>;
}

/** Tells whether two states have the very same values in these fields. */
export function comparerOf<State>(names: readonly (keyof State & string)[]): (a: State, b: State) => boolean {
  return compile(["true", ...names.map((name) => `a.${name} === b.${name}`)].join(" && ")) as () => boolean;
}

/** For the solver alone, which runs in Node: a page's policy forbids it. The text holds nothing but our fields' names. */
function compile(expression: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  return new Function("a", "b", `return ${expression}`);
}
