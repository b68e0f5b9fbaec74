// Reads text that isn't JSON as its author meant it. Each slip on the way has a message and an edit that mends it.
import { LIMITS } from "../base/limits";
import { codePointOf } from "../base/quote";
import type { TextEdit } from "./edit/differences";
import type { TextRange } from "./ranges";
import { Outline } from "./outline";
import { Scanner } from "./scanner";
import { KEY, keyAt, oddCommentAt, spellingAt, type Place, type Spelling } from "./slip-spellings";

export interface Slip extends TextRange {
  readonly message: string;
  /** What the edit does, as a quick fix's title. */
  readonly title: string;
  readonly edit: TextEdit;
}

export interface Slips {
  /** In the order of the text. */
  readonly slips: readonly Slip[];
  /** Whether the text is sound once these are mended. */
  readonly areAll: boolean;
}

/** Reading ends at `most` slips, or at a fault that has no certain cure. */
export function findSlips(text: string, most = Infinity): Slips {
  const reader = new SlipReader(text, most);
  try {
    reader.readAll();
    return { slips: reader.slips, areAll: true };
  } catch (error) {
    // A pattern runs out of stack on a token of millions of characters.
    if (error instanceof Stop || error instanceof RangeError) return { slips: reader.slips, areAll: false };
    throw error;
  }
}

class Stop extends Error {}

const INVISIBLE = /(?:(?![ \t\r\n\0])[\p{Z}\p{C}])+/uy;
const OPEN_COMMENT = /\/\*[^\r\n]*/y;
const FENCE = /```\w*/y;
const CONFLICT = /<{7}|={7}|>{7}/y;
const [STARTS_KEY, STARTS_ITEM] = [new RegExp(KEY, "uy"), /[[{"'‘“\d]|[-+.]+\d/y];
const TOKEN = /"[^"\r\n]*"|[^\s,:{}[\]]+|./y;

class SlipReader {
  readonly slips: Slip[] = [];
  private at: number;

  constructor(
    private readonly text: string,
    private readonly most: number,
  ) {
    this.at = text.startsWith("\uFEFF") ? 1 : 0;
  }

  readAll(): void {
    const top: Place = { closers: "", keys: [] };
    if (!/[[{]/.test(this.next(top))) throw new Stop();
    this.readValue(top);
    if (/[,;]/.test(this.next(top))) this.remove("nothing may follow the last closing bracket: remove this");
    if (this.next(top) !== "") throw new Stop();
  }

  private readValue(place: Place): void {
    const first = this.text.charAt(this.at);
    if (first !== "{" && first !== "[") return this.take(spellingAt(this.text, this.at, place));
    if (place.closers.length >= LIMITS.nesting) throw new Stop();
    // Nearly all of a large level is sound entries of its lists.
    const range =
      place.closers.length === 2 ? new Outline(this.text, this.at, new Map(), { stopsAtFault: true }).range : undefined;
    if (range && this.at + range.length <= this.text.length) this.at += range.length;
    else this.readContainer({ ...place, closers: (first === "{" ? "}" : "]") + place.closers });
  }

  private readContainer(place: Place): void {
    const closer = place.closers.charAt(0);
    for (this.at++; this.next(place) !== closer;) {
      if (closer === "}") this.readField(place);
      else this.readValue(place);
      const [end, before] = [this.at, this.slips.length];
      const next = this.next(place);
      if (next === closer) break;
      if (next === ";") this.replace(1, ",", "items are parted by commas, not semicolons", "Change to a comma");
      else if (next === ",") this.at++;
      else if (this.match(closer === "}" ? STARTS_KEY : STARTS_ITEM)) {
        this.insert(end, before, ",", "a comma or a closing bracket is missing before this", "Add the missing comma");
      } else throw new Stop();
      if (next === "," && this.next(place) === ",") this.remove("this comma is one too many: remove it");
    }
    this.at++;
  }

  private readField(place: Place): void {
    const key = keyAt(this.text, this.at);
    this.take(key);
    const [end, before] = [this.at, this.slips.length];
    const next = this.next();
    if (next === ":") this.at++;
    else if (next === "=") this.replace(1, ":", "a key is followed by a colon, not by =", "Change to a colon");
    else if (this.match(STARTS_ITEM) ?? this.match(/true|false|null/iy)) {
      this.insert(end, before, ":", "a colon is missing after the key", "Add the missing colon");
    } else throw new Stop();
    this.next();
    // A word on the next line may as well be the next key.
    if (/[\r\n]/.test(this.text.slice(end, this.at)) && !this.match(STARTS_ITEM)) throw new Stop();
    this.readValue({ ...place, keys: [key?.json.slice(1, -1) ?? "", ...place.keys] });
  }

  /** Passes spaces and comments, and gives the character after them. With no `place`, a colon or a value is due. */
  private next(place?: Place): string {
    for (;;) {
      const scanner = new Scanner(this.text, this.at);
      const isComment = scanner.scan() === "comment" && !scanner.fault;
      this.at = scanner.start;
      if (isComment) this.at = scanner.end;
      else if (!/[\w"{}[\],:]/.test(this.text.charAt(this.at)) && this.mendTrivia(place)) continue;
      else return this.text.charAt(this.at);
    }
  }

  private mendTrivia(place: Place | undefined): boolean {
    if (this.match(CONFLICT)) throw new Stop();
    const [offset, invisible, open] = [this.at, this.match(INVISIBLE), this.match(OPEN_COMMENT)];
    const comment = oddCommentAt(this.text, offset, place);
    const fence = place?.closers === "" ? this.match(FENCE) : undefined;
    if (invisible) {
      const message = `the invisible character ${codePointOf(invisible)} is not allowed here: delete it`;
      if (!/\p{Z}/u.test(invisible)) this.replace(invisible.length, "", message, "Remove the invisible character");
      else this.replace(invisible.length, " ".repeat(invisible.length), message, "Change to a plain space");
    } else if (fence) {
      this.replace(fence.length, "", "this is the fence of a Markdown code block: remove it", "Remove the fence");
    } else if (open) {
      this.replace(open.length, `${open} */`, "this comment is never closed: add */", "Close the comment");
    } else if (comment) {
      this.replace(1, "//", `a comment starts with //, not with ${comment.charAt(0)}`, "Start the comment with //");
      this.at = offset + comment.length;
    }
    return this.at > offset;
  }

  private take(spelling: Spelling | undefined): void {
    if (!spelling) throw new Stop();
    const { start = this.at, end, json, message, title } = spelling;
    if (message !== undefined) {
      const edit = { offset: start, length: end - start, text: json };
      this.add({ offset: this.at, length: end - this.at, message, title: title ?? "", edit });
    }
    this.at = end;
  }

  private replace(length: number, text: string, message: string, title: string): void {
    this.add({ offset: this.at, length, message, title, edit: { offset: this.at, length, text } });
    this.at += length;
  }

  private remove(message: string): void {
    this.replace(1, "", message, `Remove the extra ${this.text.charAt(this.at) === "," ? "comma" : "semicolon"}`);
  }

  /** The mark goes in at `offset`, where there were `count` slips, and the token that shows its lack is underlined. */
  private insert(offset: number, count: number, text: string, message: string, title: string): void {
    const length = this.match(TOKEN)?.length ?? 0;
    this.add({ offset: this.at, length, message, title, edit: { offset, length: 0, text } }, count);
  }

  private add(slip: Slip, index = this.slips.length): void {
    this.slips.splice(index, 0, slip);
    if (this.slips.length >= this.most) throw new Stop();
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }
}
