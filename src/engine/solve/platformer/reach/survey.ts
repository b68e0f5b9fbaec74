// What all parts of one over-approximation share.
import { Footholds } from "./footholds";
import { Setting } from "./setting";
import { Triggers } from "./triggers";

export class Survey extends Setting {
  readonly triggers = new Triggers(this);
  readonly footholds = new Footholds(this, this.triggers);
}
