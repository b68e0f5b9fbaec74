import { type Fields, setField, type Step } from "../values";
import { type Branch, type Operation, perform } from "./perform";

export type { Operation };

/** Leaves `data` as it is, and shares with it all that the operations don't change. */
export function applyOperations<Data>(data: Data, operations: readonly Operation[]): Data {
  let result: unknown = data;
  const copies = new Set<object>();
  const replace = (value: unknown): void => {
    result = value;
  };
  for (const operation of operations) perform({ root: () => branchOf(result, copies, replace), replace }, operation);
  return result as Data;
}

function branchOf(value: unknown, copies: Set<object>, adopt: (copy: object) => void): Branch | undefined {
  return typeof value === "object" && value !== null ? new DataBranch(value, copies, adopt) : undefined;
}

/** Copies its container, and has its parent adopt the copy, just before the first change. */
class DataBranch implements Branch {
  constructor(
    private container: object,
    private readonly copies: Set<object>,
    private readonly adopt: (copy: object) => void,
  ) {}

  get isList(): boolean {
    return Array.isArray(this.container);
  }

  get size(): number {
    return (Array.isArray(this.container) ? this.container : Object.keys(this.container)).length;
  }

  hasKey(key: string): boolean {
    return Object.hasOwn(this.container, key);
  }

  child(step: Step): Branch | undefined {
    return branchOf((this.container as Fields)[step], this.copies, (copy) => this.replace(step, copy));
  }

  replace(step: Step, value: unknown): void {
    if ((this.container as Fields)[step] !== value) setField(this.writable() as Fields, step, value);
  }

  add(step: Step, value: unknown): void {
    if (typeof step === "number") (this.writable() as unknown[]).splice(step, 0, value);
    else setField(this.writable() as Fields, step, value);
  }

  remove(step: Step): void {
    if (typeof step === "number") (this.writable() as unknown[]).splice(step, 1);
    else Reflect.deleteProperty(this.writable(), step);
  }

  move(from: number, to: number): void {
    const list = this.writable() as unknown[];
    list.splice(to, 0, ...list.splice(from, 1));
  }

  rename(key: string, newKey: string): void {
    for (const [name, value] of Object.entries(this.container)) {
      this.remove(name);
      this.add(name === key ? newKey : name, value);
    }
  }

  private writable(): object {
    if (!this.copies.has(this.container)) {
      this.container = Array.isArray(this.container) ? this.container.slice() : { ...this.container };
      this.copies.add(this.container);
      this.adopt(this.container);
    }
    return this.container;
  }
}
