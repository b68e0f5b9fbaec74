// The list of levels, from which one is played, made or deleted, or has its best reset.
import { clamp } from "../base/geometry";
import { reasonOf } from "../base/reason";
import type { GameFile } from "../level/level";
import { levelToPlay } from "../read/playable";
import { faultOfName, levelNameIn } from "../read/templates";
import { type Best, NO_BEST } from "./best";
import { fingerprintOf } from "./fingerprint";
import type { Host } from "./host";
import type { Key } from "./input/keys";

export interface Card {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly best: Best;
  readonly game?: GameFile;
  /** Why it can't be played. */
  readonly fault?: string;
}

export type MenuState =
  | { readonly type: "browsing" }
  | { readonly type: "naming"; readonly typed: string }
  | { readonly type: "deleting" | "resetting"; readonly card: Card };

export type MenuChoice = { readonly play: string } | "quit" | undefined;

const BROWSING = { type: "browsing" } as const;
const LONGEST_NAME = 60;
const STEPS = new Map(Object.entries({ up: -1, w: -1, k: -1, down: 1, s: 1, j: 1 }));

export const hasBest = ({ best }: Card): boolean => best.progress > 0 || best.score > 0;

export class Menu {
  state: MenuState = BROWSING;
  /** Absent until the shelf has answered. */
  cards: readonly Card[] | undefined;
  private latest = 0;

  constructor(
    private readonly host: Host,
    public selectedId: string | undefined,
  ) {}

  get selected(): number {
    return Math.max(0, this.cards?.findIndex(({ id }) => id === this.selectedId) ?? 0);
  }

  /** The game of all the levels, if they have one with a name. */
  get game(): GameFile | undefined {
    const [first, ...others] = this.cards?.filter(({ fault }) => fault === undefined) ?? [];
    return first?.game?.name && others.every(({ game }) => game?.name === first.game?.name) ? first.game : undefined;
  }

  get changes(): Host["shelf"]["changes"] {
    return this.host.shelf.changes;
  }

  fileNameOf({ id }: Card): string {
    return this.host.shelf.nameOf(id);
  }

  async refresh(): Promise<void> {
    const turn = ++this.latest;
    const cards: Card[] = [];
    for (const id of await this.host.shelf.list()) {
      if (turn !== this.latest) return;
      cards.push(await this.cardOf(id));
    }
    if (turn === this.latest) this.cards = cards;
  }

  /** A key that is held may move and type, but decides nothing. Rejects if the shelf does. */
  async press(key: Key, text: string | undefined, isRepeat: boolean): Promise<MenuChoice> {
    const { state, cards = [], selected } = this;
    const card = cards[selected];
    const step = STEPS.get(key);
    if (state.type === "naming") await this.name(state.typed, key, text);
    else if (state.type === "browsing" && step)
      this.selectedId = cards[clamp(selected + step, 0, cards.length - 1)]?.id;
    else if (isRepeat) return undefined;
    else if (state.type === "deleting") await this.answer(key, () => this.remove(state.card));
    else if (state.type === "resetting") await this.answer(key, () => this.host.records.reset(state.card.id));
    else if (key === "q" || key === "escape") return "quit";
    else if (key === "enter" || key === "space") return card && { play: card.id };
    else if (key === "r" && card && hasBest(card)) this.state = { type: "resetting", card };
    else if (key === "n" && this.changes) this.state = { type: "naming", typed: "" };
    else if ((key === "d" || key === "delete") && this.changes && card) this.state = { type: "deleting", card };
    return undefined;
  }

  private async name(typed: string, key: Key, text = ""): Promise<void> {
    if (key === "escape") this.state = BROWSING;
    else if (key === "backspace") this.state = { type: "naming", typed: typed.replace(/.$/su, "") };
    else if (key !== "enter")
      this.state = { type: "naming", typed: typed.length < LONGEST_NAME ? typed + text : typed };
    else {
      const fault = faultOfName(levelNameIn(typed));
      if (fault) throw new Error(fault);
      this.selectedId = await this.changes?.create(levelNameIn(typed));
      this.state = BROWSING;
      await this.refresh();
    }
  }

  private async answer(key: Key, onYes: () => Promise<void> | void): Promise<void> {
    this.state = BROWSING;
    if (key !== "y") return;
    await onYes();
    await this.refresh();
  }

  private async remove(card: Card): Promise<void> {
    const neighbour = this.cards?.[this.selected + 1] ?? this.cards?.[this.selected - 1];
    await this.changes?.remove(card.id);
    this.selectedId = neighbour?.id;
  }

  private async cardOf(id: string): Promise<Card> {
    const { shelf, records } = this.host;
    const card = { id, name: shelf.nameOf(id), description: "", best: NO_BEST };
    try {
      const { reading } = await shelf.open(id);
      const level = levelToPlay(reading);
      const { name, description } = reading.level ?? card;
      if ("reason" in level) return { ...card, name, description, fault: level.reason };
      return { ...card, name, description, game: level.gameFile, best: records.read(id, fingerprintOf(level)) };
    } catch (error) {
      return { ...card, fault: reasonOf(error) };
    }
  }
}
