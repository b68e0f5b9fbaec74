export { importMap } from "./import";
export { type Choices, FAULTS, type Source, stemOf, Undecided, Unimportable } from "./source";
