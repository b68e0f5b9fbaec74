// Random platformers, each a plain function from a seed to a level's data.
export { coursedLevel } from "./coursed-level";
export { wildLevel } from "./wild-level";
