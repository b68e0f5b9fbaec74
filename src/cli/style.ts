// The options that say how the picture is drawn.
import { type Depth, DEPTHS } from "../engine/draw";
import type { Style } from "../engine/session";
import { oneOf, type Values } from "./command";

export const STYLE_OPTIONS = {
  "half-block": { help: "Draws with blocks, for a font that draws Braille badly." },
  colors: { value: DEPTHS.join("|"), help: "How many colours the terminal takes." },
  "no-color": { help: "Uses no colours. So does setting NO_COLOR." },
} as const;

export function styleOf(values: Values<typeof STYLE_OPTIONS>, usual: Depth): Style {
  const asked = values.colors === undefined ? undefined : oneOf("colors", values.colors, DEPTHS);
  const depth = values["no-color"] ? "none" : (asked ?? (process.env.NO_COLOR ? "none" : usual));
  return { renderer: values["half-block"] ? "half-block" : "braille", depth };
}
