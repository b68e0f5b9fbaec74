export { Creatures } from "./creatures";
export { loadRapier, type Rapier } from "./rapier";
export { World } from "./world";
