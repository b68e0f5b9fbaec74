import { effect } from "@preact/signals";
import type { Selection } from "../../engine/edit";
import { gameOf } from "../../engine/games";
import type { Level } from "../../engine/level";
import type { ToWebview } from "../../engine/protocol";
import type { Core } from "./core";
import { derived, tracked } from "./signals";

const TABS = ["Inspector", "Character", "Layers", "History"] as const;

const FEWER_TABS = TABS.filter((tab) => tab !== "Character");

export type Tab = (typeof TABS)[number];

/** In pixels. Below it, as beside the text, the canvas needs the room. */
const NARROW = 800;

export interface PanelChoices {
  /** The side bar is opened and closed for a wide editor and for a narrow one apart. */
  readonly open: { readonly wide: boolean; readonly narrow: boolean };
  readonly tab: Tab;
}

const widthOfWindow = (): "wide" | "narrow" => (window.innerWidth < NARROW ? "narrow" : "wide");

/** What the side bar, the palette and the key sheet show. */
export class Panels {
  /** Kept, as reading it has all of VS Code's window laid out. */
  @tracked private accessor width = widthOfWindow();
  @tracked private accessor inspected: { readonly name: string; readonly selection: Selection } | undefined;

  /** Absent until the first have come, which are not new. */
  private knownPrefabs?: Level["prefabs"];
  private knownStamps?: readonly string[];

  @tracked accessor choices: PanelChoices = { open: { wide: true, narrow: false }, tab: "Inspector" };
  /** The names of the last that came into the palette, until it is used. */
  @tracked accessor newcomers:
    { readonly prefabs?: readonly string[]; readonly stamps?: readonly string[] } | undefined;
  /** Counts the times that the panel was asked to take the focus. */
  @tracked accessor focusRequests = 0;
  /** Until the palette has given its search field the focus. */
  @tracked accessor wantsSearch = false;
  @tracked accessor showsKeys = false;

  constructor(private readonly core: Core) {
    // A map's roles are half of what its preview is for.
    if (core.map) this.choices = { ...this.choices, open: { wide: true, narrow: true } };
    window.addEventListener("resize", () => (this.width = widthOfWindow()));
    effect(() => this.notePrefabs());
    effect(() => {
      if (this.inspected && !isSameSelection(this.inspected.selection, core.selection)) this.inspected = undefined;
    });
  }

  @derived get tabs(): readonly Tab[] {
    const { level } = this.core;
    return level && gameOf(level).tuning ? TABS : FEWER_TABS;
  }

  get tab(): Tab {
    return this.tabs.includes(this.choices.tab) ? this.choices.tab : "Inspector";
  }

  get isOpen(): boolean {
    return this.choices.open[this.width];
  }

  set isOpen(isOpen: boolean) {
    this.choices = { ...this.choices, open: { ...this.choices.open, [this.width]: isOpen } };
  }

  /** The prefab that the inspector shows, until something else is selected. */
  get prefab(): string | undefined {
    return this.inspected && this.core.level?.prefabs.has(this.inspected.name) ? this.inspected.name : undefined;
  }

  /** Opens a tab, and gives it the focus. */
  show(tab: Tab): void {
    this.choices = { ...this.choices, tab };
    this.isOpen = true;
    this.focusRequests++;
  }

  /** With no name, the inspector goes back to the selection. */
  showPrefab(name: string | undefined): void {
    this.inspected = name === undefined ? undefined : { name, selection: this.core.selection };
    this.show("Inspector");
  }

  receive(message: ToWebview): void {
    if (message.type !== "stamps") return;
    const names = message.stamps.map(({ name }) => name);
    const known = this.knownStamps ?? names;
    const added = names.filter((name) => !known.includes(name));
    this.knownStamps = names;
    if (added.length > 0) this.newcomers = { stamps: added };
  }

  /** One that the level makes its own moves to another section, and so counts. */
  private notePrefabs(): void {
    const [known, prefabs] = [this.knownPrefabs, this.core.level?.prefabs];
    this.knownPrefabs = prefabs;
    if (!known || !prefabs || known === prefabs) return;
    const added = [...prefabs].filter(
      ([name, { origin }]) => origin !== "built-in" && known.get(name)?.origin !== origin,
    );
    if (added.length > 0) this.newcomers = { prefabs: added.map(([name]) => name) };
  }
}

/** An undo gives the same selection anew. Its ends are enough to tell, and take no time. */
function isSameSelection(a: Selection, b: Selection): boolean {
  const outline = (selection: Selection): string => JSON.stringify([selection.length, selection[0], selection.at(-1)]);
  return outline(a) === outline(b);
}
