// The outline of a text. An editor asks for it after every edit, so its cost doesn't grow with the number of objects.
import type { JsonNode } from "../json/node";

export interface Heading {
  readonly node: JsonNode;
  readonly name: string;
  /** A plain value as it is written, or the size of what is not opened. */
  readonly detail: string;
  readonly children: Heading[];
}

const MOST_HEADINGS = 2000;
/** Nobody finds anything in a longer list of numbers. */
const LONGEST_LIST = 200;
const LONGEST_DETAIL = 80;

/** Breadth first, so that it is the deepest that are left out. A list is opened whole or not at all. */
export function headingsOf(root: JsonNode | undefined): Heading[] {
  const top: Heading[] = [];
  const queue = root ? [{ node: root, children: top }] : [];
  let room = MOST_HEADINGS;
  for (const { node, children } of queue) {
    if (node.size > room || isLong(node)) continue;
    room -= node.size;
    children.push(...node.entries().map(headingOf));
    queue.push(...children);
  }
  return top;
}

const isLong = ({ type, size }: JsonNode): boolean => type === "list" && size > LONGEST_LIST;

function headingOf(node: JsonNode): Heading {
  const name = String(node.step).replaceAll("\n", "↵");
  const isPlain = node.type === "string" || node.type === "literal";
  const detail = isPlain ? node.written.slice(0, LONGEST_DETAIL) : isLong(node) ? `${node.size} entries` : "";
  // An editor refuses a name that is blank.
  return { node, name: name.trim() ? name : `"${name}"`, detail, children: [] };
}
