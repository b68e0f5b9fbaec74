// The search for offers, as the solver's worker runs it.
import { reasonOf } from "../base/reason";
import { replayFiles } from "../level/files";
import type { Rapier } from "../physics/rapier";
import type { Repairer } from "../solve/service/prover";
import type { Offer } from "./offer";
import { searchOffers } from "./offers";

export interface FromRepairer {
  /** That of the question which gave the verdict. */
  readonly id: number;
  /** Absent when the search has ended. One that is started anew may tell the same again. */
  readonly offer?: Offer;
  /** Why it has ended early. The verdict stands, and so do the offers so far. */
  readonly failure?: string;
}

export const repairerOf = (rapier: Rapier, send: (answer: FromRepairer) => void): Repairer =>
  function* (id, { text, record, leastWindow }, cache) {
    try {
      for (const offer of searchOffers({ text, files: replayFiles(record), rapier, leastWindow, cache })) {
        if (offer) send({ id, offer });
        yield offer !== undefined;
      }
      send({ id });
    } catch (error) {
      send({ id, failure: reasonOf(error) });
    }
  };
