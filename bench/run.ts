// npm run bench [-- NAME…]: prints the tables of docs/performance.md.
import { HEADING, rowOf, type Figure } from "./figure.ts";

const BENCHES: Record<string, () => Promise<{ measure: () => AsyncGenerator<Figure> }>> = {
  editor: () => import("./editor.ts"),
  solver: () => import("./solver.ts"),
  generate: () => import("./generate.ts"),
  frame: () => import("./frame.ts"),
  check: () => import("./check.ts"),
  play: () => import("./play.ts"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
for (const name of names) {
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no bench "${name}". There are ${Object.keys(BENCHES).join(", ")}.`);
  console.log(`\n## ${name}\n\n${HEADING}`);
  for await (const figure of (await bench()).measure()) console.log(rowOf(figure));
}
