// One level of a map: its text, what was taken for what, and why it may have no verdict.
import { type Bounds, boundsAt, boundsOverlap, grow, type Point } from "../../base/geometry";
import { counted, quote } from "../../base/quote";
import { gameOf } from "../../games/games";
import type { FileRecord } from "../../level/files";
import type { Level } from "../../level/level";
import { type Problem, problemAt, type ProblemCode } from "../../level/problems";
import { thingsThat } from "../../level/triggers";
import type { Reading } from "../../read/read";
import type { ProofReport } from "../../solve/core/report";
import type { Manifest } from "../source";
import { guessesOf, keyOf, lineFor, nameOf, notesOf, type Taking, takingsOf } from "./account";
import { type Built, type Found, type Origin, startsIn } from "./build";
import { type Crossing, exitFor, startAfter } from "./crossings";
import { candidateFor, doubtsOf } from "./doubts";
import { cornerAt, type Drafted, draftOf, readDraft } from "./draft";
import { asNow, ownOf } from "./exported";
import { Locator, rangeAt } from "./locate";
import { fieldsOf, inFull } from "./things";
import type { Passage, Site } from "./world";

const NOWHERE_IN_TEXT = { offset: 0, length: 0 };

/** The corner of the player, where the map has it. */
export function ownStartOf({ found, context: { blank, measure } }: Built): Point | undefined {
  const [start] = startsIn(found);
  const { shape, meaning } = start?.found ?? {};
  if (shape && meaning?.own?.pixels) return asNow(meaning.own, shape, measure).at;
  return start && cornerAt(start.feet, blank);
}

const wayOf = ({ from, to, side }: Crossing): string =>
  `from ${quote(from.identifier)} to ${quote(to.identifier)}, by the ${side}`;

export class MapLevel {
  /** Of the level that `import` would write. */
  readonly text: string;
  /** Its problems have their places in that text. They are only those that any level can have. */
  readonly reading: Reading;
  readonly level: Level;
  /** All that the text refers to. */
  readonly record: FileRecord;
  /** False if something keeps it from having a verdict, though it can be played. */
  readonly isProvable: boolean;
  private readonly draft: Drafted;
  private readonly locator: Locator;
  private readonly start: Found | undefined;
  private readonly obstacles: readonly Problem[];

  constructor(
    private readonly built: Built,
    readonly manifest: Manifest,
    files: Site["files"],
    private readonly mapText: string,
    private readonly way?: { readonly passage: Passage; readonly site: Site },
  ) {
    const entered = way?.passage.entry && startAfter(way.passage.entry, way.site);
    const start = ownStartOf(built) ?? entered ?? built.context.blank.gameFile?.player.at;
    const exits = way ? way.passage.exits.map((exit) => exitFor(exit, way.site)) : [];
    const [first] = startsIn(built.found);
    const { authored } = built;
    // A start that we have exported is where its author wants it.
    this.draft =
      start && first?.found.meaning.own
        ? readDraft({ ...authored, player: { ...authored.player, at: [...start] } }, files)
        : draftOf(authored, files, start, exits);
    ({ text: this.text, reading: this.reading, level: this.level, record: this.record } = this.draft);
    this.start = first?.found;
    this.locator = new Locator(built, mapText, this.text, this.start);
    this.obstacles = this.obstaclesOf(start !== undefined);
    this.isProvable = this.obstacles.length === 0;
  }

  /** The map was written by `export`. */
  get isExported(): boolean {
    return ownOf("map", this.built.context.plan.properties) !== undefined;
  }

  get takings(): Taking[] {
    return takingsOf(this.built);
  }

  /** What was taken for ground, start and goal, and what was left out. */
  get notes(): string[] {
    const [ground = "", ...others] = notesOf(this.built);
    const lost = this.built.context.plan.gaps.map(({ message }) => `left out: ${message}`);
    return [ground, ...this.notesOnStart(), ...this.notesOnGoal(), ...others, ...lost, ...this.manifest.notes];
  }

  /** All of them, in the map's own terms and at their places in its text. A `proof` has those of the search, and clears some doubts. */
  problems(proof?: ProofReport, reading = this.reading): Problem[] {
    const hasShutDoor = !this.hasKey && this.built.found.some(({ meaning }) => meaning.role === "door");
    // These have their counterparts in the map's own terms.
    const told: ProblemCode[] = hasShutDoor ? ["nothing-to-win", "unset-flag"] : ["nothing-to-win"];
    const own = [...reading.problems, ...(proof?.problems ?? [])].filter(({ code }) => !told.includes(code));
    const all = [...this.obstacles, ...this.doubts(proof), ...own.map((problem) => this.locator.locate(problem))];
    return all.sort((a, b) => a.offset - b.offset);
  }

  private problem(code: ProblemCode, message: string, origin?: Origin, place?: Bounds): Problem {
    return { ...this.locator.at(origin, problemAt(NOWHERE_IN_TEXT, code, message)), place };
  }

  private foundWith(effect: "finish" | "collect"): Found[] {
    const { found, context } = this.built;
    const does = ({ meaning }: Found): boolean =>
      meaning.role !== "scenery" &&
      inFull(fieldsOf(meaning, context), context).trigger?.do.some(({ type }) => type === effect) === true;
    return found.filter(does);
  }

  private get hasKey(): boolean {
    return thingsThat(this.level, "set").length > 0;
  }

  private get hasGoal(): boolean {
    return (
      gameOf(this.level).runsByItself || this.level.finish !== undefined || thingsThat(this.level, "finish").length > 0
    );
  }

  private obstaclesOf(hasStart: boolean): Problem[] {
    const { found, context } = this.built;
    const unknown = [
      ...new Set(
        found
          .filter(({ meaning, shape }) => meaning.reason === "unknown" && shape && shape.type !== "line")
          .map((it) => keyOf(it).key),
      ),
    ];
    const others = unknown.length > 0 ? `. Not recognised: ${unknown.slice(0, 8).map(quote).join(", ")}` : "";
    const missing = (code: ProblemCode, role: "start" | "goal", example: string, instead: string): Problem =>
      this.problem(
        code,
        `nothing is known to be the ${role}, so there is no verdict: name it in eightdot.json, as in ${lineFor(candidateFor(role, this.built) ?? example, role)}, or give ${instead} there${others}`,
      );
    const { x, y } = this.level.player;
    return [
      ...context.plan.gaps.map(({ message, trail }) =>
        problemAt(
          rangeAt(trail, this.mapText),
          "missing-tileset",
          `the map needs ${message}, so there is no verdict: what its things are may be said there`,
        ),
      ),
      ...(hasStart ? [] : [missing("no-start", "start", "Hero", `"player": { "at": [${x}, ${y}] }`)]),
      ...(this.hasGoal || thingsThat(this.level, "collect").length > 0
        ? []
        : [missing("no-goal", "goal", "Flag", '"finish": "right"')]),
    ];
  }

  private doubts(proof: ProofReport | undefined): Problem[] {
    const { size } = this.level.player.kind;
    const path = proof?.path ?? [];
    const route = Array.from({ length: path.length / 2 }, (_, tick) =>
      boundsAt(path[2 * tick] ?? 0, path[2 * tick + 1] ?? 0, 0, 0),
    );
    const reached =
      proof && (proof.reached.length > 0 || gameOf(this.level).runsByItself) ? [...proof.reached, ...route] : undefined;
    const isInTheWay = (place: Bounds): boolean =>
      reached?.some((area) => boundsOverlap(grow(place, size[0] / 2, size[1] / 2), area)) ?? true;
    const situation = { hasKey: this.hasKey, isBlocked: proof !== undefined && proof.verdict !== "beatable" };
    const guesses = [...guessesOf(this.built), ...doubtsOf(this.built, situation)].flatMap(
      ({ message, origin, places }) => {
        const place = places?.find(isInTheWay);
        return places && !place ? [] : this.problem("guessed", message, origin, place);
      },
    );
    const { movedFrom } = this.draft;
    const { x, y } = this.level.player;
    if (movedFrom && Math.hypot(x - movedFrom[0], y - movedFrom[1]) > 1)
      guesses.push(
        this.problem(
          "guessed",
          `the start is in something, so [${x}, ${y}] is taken for it: move it into the open`,
          this.start,
        ),
      );
    const coins = this.hasGoal
      ? []
      : this.foundWith("collect").filter(({ meaning }) => meaning.reason !== "roles" && !meaning.own);
    if (coins[0]) {
      const cure = `name the goal in eightdot.json, as in ${lineFor(candidateFor("goal", this.built) ?? "Flag", "goal")}, or say that this is right with ${lineFor(keyOf(coins[0]).key, fieldsOf(coins[0].meaning, this.built.context).prefab ?? "")}`;
      guesses.push(this.problem("guessed", `nothing is known to be the goal, so collecting everything wins: ${cure}`));
    }
    const deadEnds = this.way?.passage.deadEnds ?? [];
    return [
      ...guesses,
      ...deadEnds.map((entry) => this.problem("softlock", `one way in, ${wayOf(entry)}, leads to no way out`)),
    ];
  }

  private notesOnStart(): string[] {
    const [{ x, y }, entry, starts] = [this.level.player, this.way?.passage.entry, startsIn(this.built.found)];
    const isGiven = this.built.context.blank.gameFile?.player.at !== undefined;
    const what = this.start
      ? nameOf(this.start)
      : entry
        ? `the way in ${wayOf(entry)}`
        : isGiven && '"player.at" of eightdot.json';
    if (!what) return [`no start was found, so it is at [${x}, ${y}]`];
    return [
      `chosen as the start: ${what}, at [${x}, ${y}]`,
      ...(this.draft.movedFrom ? [`the start was in something, and has moved to [${x}, ${y}]`] : []),
      ...(starts.length > 1
        ? [`left out: ${starts.length > 2 ? `${starts.length - 1} more starts` : "a second start"}`]
        : []),
    ];
  }

  private notesOnGoal(): string[] {
    const { level } = this;
    const goals = [
      ...this.foundWith("finish").map(nameOf),
      ...new Set(this.way?.passage.exits.map(({ side, to }) => `the way to ${quote(to.identifier)}, by the ${side}`)),
      ...(level.finish ? [`the ${level.finish} side`] : gameOf(level).runsByItself ? ["the end of the ground"] : []),
    ];
    const coins = goals.length > 0 ? 0 : thingsThat(level, "collect").length;
    if (coins > 0) return [`chosen as the goal: to collect ${counted(coins, "thing")}`];
    const more = goals.length > 4 ? `; and ${goals.length - 4} more` : "";
    return [goals.length > 0 ? `chosen as the goal: ${goals.slice(0, 4).join("; ")}${more}` : "no goal was found"];
  }
}
