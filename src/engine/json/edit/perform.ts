// What each operation means, said once for parsed data and for text.
import { quote } from "../../base/quote";
import type { Path, Step } from "../values";

/** One change to a file's value. In a list of them, each sees what those before it did. */
export type Operation =
  /** Creates the parent objects that are missing. */
  | { readonly type: "set"; readonly path: Path; readonly value: unknown }
  /** The path ends in an index from 0 to the list's length. Creates a missing list, and its parents. */
  | { readonly type: "insert"; readonly path: Path; readonly value: unknown }
  /** Does nothing if there is nothing at the path. */
  | { readonly type: "remove"; readonly path: Path }
  /** The list item ends up at index `to`. */
  | { readonly type: "move"; readonly path: Path; readonly to: number }
  /** The field keeps its place. */
  | { readonly type: "rename"; readonly path: Path; readonly key: string }
  /** Gives each entry of a container that is on one line a line of its own. The value stays the same. */
  | { readonly type: "spread"; readonly path: Path };

/** A list or a table of fields. `perform` checks every step before it asks for a change. */
export interface Branch {
  readonly isList: boolean;
  readonly size: number;
  hasKey(key: string): boolean;
  /** Absent when the value there is neither a list nor a table. */
  child(step: Step): Branch | undefined;
  replace(step: Step, value: unknown): void;
  add(step: Step, value: unknown): void;
  remove(step: Step): void;
  move(from: number, to: number): void;
  rename(key: string, newKey: string): void;
  spread?(): void;
}

export interface Tree {
  root(): Branch | undefined;
  replace(value: unknown): void;
}

export function perform(tree: Tree, operation: Operation): void {
  const { path } = operation;
  const last = path.at(-1);
  if (last === undefined) {
    if (operation.type !== "set") throw misfit(operation, "the path is empty");
    tree.replace(operation.value);
    return;
  }
  let branch = tree.root();
  let depth = 0;
  let step = path[0] ?? last;
  while (branch && depth < path.length - 1 && has(branch, step)) {
    branch = branch.child(step);
    step = path[++depth] ?? last;
  }
  const found = branch !== undefined && has(branch, step);
  if (operation.type === "remove") {
    if (found) branch?.remove(step);
    return;
  }

  if (operation.type === "spread") {
    if (found) branch?.child(step)?.spread?.();
    return;
  }

  const parent = nameOf(path.slice(0, depth));
  if (branch?.isList !== (typeof step === "number")) {
    throw misfit(operation, `${parent} is not ${typeof step === "number" ? "a list" : "fields in braces"}`);
  }
  if (operation.type === "insert" && typeof last !== "number") throw misfit(operation, "the path must end in an index");
  if (operation.type === "insert" && depth === path.length - 1) {
    if (!found && step !== branch.size) throw misfit(operation, `the length of ${parent} is ${branch.size}`);
    branch.add(step, operation.value);
  } else if (found) {
    change(branch, step, operation);
  } else if (!branch.isList && (operation.type === "set" || operation.type === "insert")) {
    branch.add(step, withParents(operation, path.slice(depth + 1)));
  } else {
    throw misfit(operation, `there is no ${nameOf(path.slice(0, depth + 1))}`);
  }
}

function change(branch: Branch, step: Step, operation: Operation): void {
  if (operation.type === "set") {
    branch.replace(step, operation.value);
  } else if (operation.type === "move") {
    if (typeof step !== "number") throw misfit(operation, "the path must end in an index");
    if (!has(branch, operation.to)) throw misfit(operation, `the list has no index ${operation.to}`);
    if (step !== operation.to) branch.move(step, operation.to);
  } else if (operation.type === "rename" && step !== operation.key) {
    if (typeof step !== "string") throw misfit(operation, "the path must end in a key");
    if (branch.hasKey(operation.key)) throw misfit(operation, `${quote(operation.key)} is taken`);
    branch.rename(step, operation.key);
  }
}

function has(branch: Branch, step: Step): boolean {
  if (typeof step === "string") return !branch.isList && branch.hasKey(step);
  return branch.isList && Number.isInteger(step) && step >= 0 && step < branch.size;
}

/** The operation's value, inside the containers that the `missing` end of its path calls for. */
function withParents(operation: Extract<Operation, { value: unknown }>, missing: Path): unknown {
  return missing.reduceRight<unknown>((value, step, index) => {
    if (typeof step === "string") return { [step]: value };
    if (operation.type === "insert" && step === 0 && index === missing.length - 1) return [value];
    throw misfit(operation, `there is no list with an index ${step}`);
  }, operation.value);
}

function nameOf(path: Path): string {
  const steps = path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step));
  return path.length > 0 ? steps.join("") : "the file";
}

function misfit({ type, path }: Operation, reason: string): Error {
  return new Error(`can't ${type} ${nameOf(path)}: ${reason}`);
}
