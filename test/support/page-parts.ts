import { gunzipSync } from "node:zlib";
import { fromBase91 } from "../../src/web/parts";

/** What an exported page holds besides its code. */
export function partsOf(html) {
  const parts = new Map(
    Array.from(
      html.matchAll(/<script id="(.+?)" type="text\/plain" data-bytes="(\d+)">(.*?)<\/script>/g),
      ([, id, bytes, text]) => [id, Buffer.from(fromBase91(text, Number(bytes)))],
    ),
  );
  const text = gunzipSync(parts.get("cartridge")).toString();
  const assets = [...parts].filter(([id]) => id.startsWith("asset")).map(([, bytes]) => bytes);
  return { text, cartridge: JSON.parse(text), assets };
}
