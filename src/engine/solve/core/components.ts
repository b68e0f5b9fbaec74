// Groups of nodes that all lead to each other, by Tarjan's algorithm.
import type { Effort, Work } from "./work";

const EDGE_LOOKS = 4;

/** Of those that node 0 leads to. Each group comes after all that it leads to. */
export function* componentsOf(
  count: number,
  nextOf: (node: number) => readonly number[],
  effort: Effort,
): Work<number[][]> {
  const groups: number[][] = [];
  const [order, lowest, isDone] = [new Int32Array(count), new Int32Array(count), new Uint8Array(count)];
  const open: number[] = [];
  const calls: { readonly node: number; readonly next: readonly number[]; readonly depth: number; at: number }[] = [];
  let entered = 0;
  const enter = (node: number): void => {
    order[node] = lowest[node] = ++entered;
    calls.push({ node, next: nextOf(node), depth: open.push(node) - 1, at: 0 });
  };
  if (count > 0) enter(0);
  for (let call = calls.at(-1); call; call = calls.at(-1)) {
    effort.countLooks(EDGE_LOOKS);
    if (effort.isPauseDue) yield;
    const { node } = call;
    const to = call.next[call.at];
    if (to === undefined) {
      calls.pop();
      if (lowest[node] !== order[node]) continue;
      const group = open.splice(call.depth);
      for (const member of group) isDone[member] = 1;
      groups.push(group);
    } else if (order[to] === 0) enter(to);
    else {
      if (!isDone[to]) lowest[node] = Math.min(lowest[node] ?? 0, lowest[to] ?? 0);
      call.at++;
    }
  }
  return groups;
}
