// Programs know a file by its suffix, which people leave out.
import { LEVEL_SUFFIX } from "../../engine/read";

export const asLevelName = (name: string): string =>
  name.toLowerCase().endsWith(LEVEL_SUFFIX) ? name : name.replace(/(\.level)?(\.json|\.)?$/i, LEVEL_SUFFIX);

export const asPageName = (name: string): string => (/\.html?$/i.test(name) ? name : name.replace(/\.?$/, ".html"));
