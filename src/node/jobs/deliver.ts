// Puts a product into a folder, without replacing any file but the one that the user has named.
import path from "node:path";
import type { Product } from "./job";

/** A folder, on a disk or not. Paths are relative to it, with forward slashes. */
export interface Destination {
  /** Whether there is nothing at a path, a file of just these bytes, or something else. */
  compare(path: string, bytes: Uint8Array): Promise<"free" | "same" | "other">;
  /** Makes the folders on the way. */
  write(path: string, content: string | Uint8Array): Promise<void>;
}

/** The product's own file comes last, so that it is there only if all is. Gives the product as it was written. */
export async function deliver(folder: Destination, name: string, product: Product): Promise<Product> {
  const delivered = await deliverCopies(folder, product);
  await folder.write(name, delivered.bytes ?? delivered.text);
  return delivered;
}

/** A copy whose name another file has gets a number, and the text that is given back refers to it by that. */
export async function deliverCopies(folder: Destination, product: Product): Promise<Product> {
  const copies: [string, Uint8Array][] = [];
  const renamed = new Map<string, string>();
  for (const [wished, bytes] of product.copies) {
    const name = await place(folder, wished, bytes);
    copies.push([name, bytes]);
    if (name !== wished) renamed.set(wished, name);
  }
  if (renamed.size === 0) return product;
  // A copy's name needs no escape in JSON or in XML, and stands after a quote, which may be escaped in either.
  const text = product.text.replace(/(?<="|&quot;)(?:art|music)\/[^"&\\]+/g, (wished) => renamed.get(wished) ?? wished);
  return { ...product, copies, text };
}

async function place(folder: Destination, wished: string, bytes: Uint8Array): Promise<string> {
  const { dir, name: stem, ext } = path.posix.parse(wished);
  for (let count = 1; ; count++) {
    const name = count === 1 ? wished : `${dir}/${stem}-${count}${ext}`;
    const found = await folder.compare(name, bytes);
    if (found === "free") await folder.write(name, bytes);
    if (found !== "other") return name;
  }
}
