// What a host lends the game: its levels, a place to keep progress, and sound.
import type { Reading } from "../read/read";
import type { Best } from "./best";

export interface Opened {
  readonly reading: Reading;
  /** What `Sound` takes for the level's tune, if it has one. */
  readonly tune?: string;
}

/** The levels of a folder or a workspace. A failure is a rejection whose message is shown to the player. */
export interface Shelf {
  /** Their ids, in the menu's order. */
  list(): Promise<readonly string[]>;
  open(id: string): Promise<Opened>;
  /** The file's name, as the player knows it. */
  nameOf(id: string): string;
  /** That of a level's game, where it is known without opening the level. */
  endingOf?(id: string): string | undefined;
  /** Absent where levels can't be made or deleted. */
  readonly changes?: {
    /** Gives the new level's id. It never replaces a file. */
    create(name: string): Promise<string>;
    /** Moves it to the trash. */
    remove(id: string): Promise<void>;
  };
}

/** A best belongs to one version of a level, which its fingerprint names. */
export interface Records {
  read(id: string, fingerprint: string): Best;
  write(id: string, fingerprint: string, best: Best): void;
  /** Of every version. */
  reset(id: string): void;
}

/** No call waits or throws. What goes wrong is told to the player through `Session.say`. */
export interface Sound {
  /** The tune will be wanted soon. */
  prepare(tune: string): void;
  /** Plays from `seconds` into the tune, in place of whatever is playing. */
  play(tune: string, seconds: number): void;
  stop(): void;
}

export interface Host {
  readonly shelf: Shelf;
  readonly records: Records;
  readonly sound: Sound;
}
