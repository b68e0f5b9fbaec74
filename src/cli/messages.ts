import { printable } from "../engine/draw";

export function complain(message: string): void {
  console.error(`eightdot: ${printable(message)}`);
}
