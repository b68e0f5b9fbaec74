// One page that holds the engine and some levels, and can load nothing else.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Progress } from "../../../engine/generate";
import type { ExportJob, Product } from "../job";
import { toBase91 } from "./base91";
import { hashOf } from "./hash";
import { pack } from "./pack";

const asText = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const partOf = (id: string, bytes: Uint8Array): string =>
  `<script id="${id}" type="text/plain" data-bytes="${bytes.length}">${toBase91(bytes)}</script>`;

export function exportPage({ levels, dist, isBraille }: ExportJob, progress: Progress): Product {
  const { cartridge, assets, notes } = pack(levels, progress);
  const built = (name: string): string => readFileSync(path.join(dist, name), "utf8").replace(/\r\n?/g, "\n");
  const [look, loader] = [isBraille ? "page-braille" : "page", built("page-loader.js")];
  // These ask for each other as Node's modules do, so that the package holds each only once.
  const modules = ["rapier.cjs", "page-shared.js", `${look}.js`].map(
    (name) => `((module) => {${built(name)}\n})((modules["./${name}"] = {}));`,
  );
  const code = ["const modules = {}, require = (name) => modules[name].exports;", ...modules].join("\n");
  const scripts = [loader, code].map((script) => `'sha256-${hashOf(script)}'`).join(" ");
  const policy = `default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; media-src blob:`;
  const text = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${asText(cartridge.title)}</title>
<meta name="description" content="${asText(cartridge.description)}">
<style>${built(`${look}.css`)}</style>
<body>
<div id="screen"></div>
${partOf("code", gzipSync(code, { level: 9 }))}
${partOf("cartridge", gzipSync(JSON.stringify(cartridge)))}
${assets.map((bytes, index) => partOf(`asset-${index}`, bytes)).join("\n")}
<script>${loader}</script>
`;
  return { text, copies: [], notes };
}
