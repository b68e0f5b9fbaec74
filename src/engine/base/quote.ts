// A file's own words, in a message.

/** A user's word, fit for a message. */
export function quote(value: unknown): string {
  return shorten(JSON.stringify(value));
}

export function shorten(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59).replace(/\p{Cs}$/u, "")}…` : text;
}

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Messages repeat a file's words, and end up in terminals, which would obey its control characters. */
export function escapeControls(message: string): string {
  return message.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Such as "1 tile" or "3 tiles". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
