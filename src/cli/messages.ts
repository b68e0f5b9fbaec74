import { printable } from "../engine/draw/text";

export function complain(message: string): void {
  console.error(`eightdot: ${printable(message)}`);
}
