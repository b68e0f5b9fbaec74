// What lies between two entries of a container, or between an entry and a bracket: a comma, comments and white space.
import { respell } from "../scanner";
import { hasLineEnd } from "./style";

export interface Gap {
  /** Between the entry before and its comma. */
  readonly beforeComma: string;
  readonly comma: boolean;
  /** The rest of the line of the entry before. */
  readonly trail: string;
  /** What leads up to the next entry or the bracket. If it has any line end outside a comment, it starts with one. */
  readonly lead: string;
}

/** Whether the entry in question is at either end of its container. */
export interface Position {
  readonly first: boolean;
  readonly last: boolean;
}

/** The comments that travel with an entry. */
export interface Notes extends Omit<Gap, "comma"> {
  readonly needLines: boolean;
}

export const NO_NOTES: Notes = { lead: "", beforeComma: "", trail: "", needLines: false };

/** Comments turn into as many slashes, so that a search finds nothing inside them. */
function masked(trivia: string): string {
  if (!hasComment(trivia)) return trivia;
  return respell(trivia, (token, written) => (token === "comment" ? "/".repeat(written.length) : written));
}

export function readGap(text: string, closing: boolean): Gap {
  const mask = masked(text);
  const start = mask.indexOf(",") + 1;
  const lineEnd = mask.slice(start).search(/[\r\n]/);
  const trailLength = lineEnd >= 0 ? lineEnd : closing && start === 0 ? text.trimEnd().length : 0;
  return {
    beforeComma: text.slice(0, Math.max(0, start - 1)),
    comma: start > 0,
    trail: text.slice(start, start + trailLength),
    lead: text.slice(start + trailLength),
  };
}

export function writeGap({ beforeComma, comma, trail, lead }: Gap): string {
  if (!comma) return (hasComment(beforeComma) ? beforeComma : "") + trail + lead;
  // Behind the comma and in mid-line, a comment would seem to speak of the next entry.
  return breaksLine(lead) ? `${beforeComma},${trail}${lead}` : `${beforeComma}${trail},${lead}`;
}

export function breaksLine(lead: string): boolean {
  return lead.startsWith("\n") || lead.startsWith("\r");
}

export function hasComment(trivia: string): boolean {
  return trivia.includes("/");
}

/** Splits a lead that breaks the line just before its last line end. */
function splitLastLine(lead: string): [above: string, lastLine: string] {
  const start = masked(lead).search(/(\r\n?|\n)[^\r\n]*$/);
  return [lead.slice(0, start), lead.slice(start)];
}

/** The indentation of the line that a lead ends on, if it starts one. */
export function indentAfter(lead: string): string | undefined {
  return breaksLine(lead) ? /[\r\n]+([ \t]*)/.exec(splitLastLine(lead)[1])?.[1] : undefined;
}

/**
 * The gap that is left when the entry between two gaps goes. A comment goes with it only if it can speak of nothing
 * else: it is on a line that the entry has to itself, or stands between the entry and its comma.
 */
export function closeGap(before: Gap, after: Gap, { first, last }: Position): Gap {
  const comma = !first && (!last || after.comma);
  const stranded = hasLineEnd(after.beforeComma) && hasComment(after.beforeComma) ? after.beforeComma : "";
  const rest = stranded + after.trail + after.lead;
  const [startsLine, endsLine] = [breaksLine(before.lead), breaksLine(after.lead)];
  const withLead = (lead: string): Gap => ({ ...before, comma, lead });
  if (startsLine && endsLine && !stranded) return withLead(splitLastLine(before.lead)[0] + after.lead);
  if (last && !hasComment(before.trail + before.lead)) return { ...before, comma, ...split(rest) };
  if (startsLine || (first && !(endsLine && hasComment(rest)))) return withLead(before.lead + rest.trimStart());
  return { ...before, comma, ...split(before.lead.trimEnd() + rest) };
}

function split(trivia: string): Pick<Gap, "trail" | "lead"> {
  const { trail, lead } = readGap(trivia, false);
  return { trail, lead };
}

/** Takes an entry's comments out of the gaps around it: those beside it, and those right above a line that it starts. */
export function takeNotes(before: Gap, after: Gap): [before: Gap, notes: Notes, after: Gap] {
  const mask = masked(before.lead);
  const blankLine = [...mask.matchAll(/(?:\r\n|\r(?!\n)|\n)[ \t]*(?=[\r\n])/g)].at(-1);
  const start = mask.indexOf("/", blankLine?.index);
  const lead = start < 0 ? "" : before.lead.slice(start);
  const beforeComma = hasComment(after.beforeComma) ? after.beforeComma : "";
  const trail = hasComment(after.trail) ? after.trail : "";
  const needLines = hasLineEnd(masked(lead)) || (trail !== "" && breaksLine(after.lead));
  return [
    start < 0 ? before : { ...before, lead: before.lead.slice(0, start) },
    { lead, beforeComma, trail, needLines },
    { ...after, beforeComma: "", trail: "" },
  ];
}

export interface Spacing {
  /** Between entries that share a line. */
  readonly space: string;
  /** A line end and the indentation of an entry. */
  readonly newLine: string;
  readonly ownLine: boolean;
}

/** The gaps before and after a new entry, which goes into `gap` of a container that has others. */
export function openGap(gap: Gap, { first, last }: Position, spacing: Spacing, notes: Notes): [Gap, Gap] {
  const { space, newLine } = spacing;
  const broken = breaksLine(gap.lead);
  const ownLine = spacing.ownLine || notes.needLines || (broken && (!last || hasComment(gap.trail + gap.lead)));
  // Comments at the end of a list stay above a new last entry, and any others stay above their own entry.
  const [above, below] = last && broken && hasComment(gap.lead) ? splitLastLine(gap.lead) : ["", gap.lead];
  const padding = gap.lead.slice(0, gap.lead.length - gap.lead.trimStart().length);
  const lead = first && !broken && !notes.needLines ? padding : ownLine ? above + newLine : space;
  const onwards = last && !notes.needLines ? below : broken ? below : (ownLine ? newLine : space) + below.trimStart();
  const trail = ownLine || hasComment(gap.trail) ? gap.trail : "";
  return [
    { ...gap, comma: !first, trail, lead: lead + notes.lead },
    { beforeComma: notes.beforeComma, comma: !last || gap.comma, trail: notes.trail, lead: onwards },
  ];
}
