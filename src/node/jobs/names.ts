// Programs know a file by its suffix, which people leave out.
import { LEVEL_SUFFIX } from "../../engine/read";

export const asLevelName = (name: string): string =>
  name.toLowerCase().endsWith(LEVEL_SUFFIX) ? name : name.replace(/(\.level)?(\.json|\.)?$/i, LEVEL_SUFFIX);

const EXPORT_SUFFIXES = {
  html: /\.html?$/i,
  zip: /\.zip$/i,
  png: /\.png$/i,
  json: /\.json$/i,
  tmx: /\.tmx$/i,
  tmj: /\.tmj$/i,
};

export type ExportFormat = keyof typeof EXPORT_SUFFIXES;

export const EXPORT_FORMATS = Object.keys(EXPORT_SUFFIXES) as ExportFormat[];

const formatIn = (name: string): ExportFormat | undefined =>
  EXPORT_FORMATS.find((format) => EXPORT_SUFFIXES[format].test(name));

export const exportFormatOf = (name: string): ExportFormat => formatIn(name) ?? "html";

export const asExportName = (name: string, usual: ExportFormat = "html"): string =>
  formatIn(name) ? name : name.replace(/\.?$/, `.${usual}`);
