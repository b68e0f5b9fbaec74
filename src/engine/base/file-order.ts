let collator: Intl.Collator | undefined;

/** As a file manager sorts: "2-a" comes before "10-a". */
export function byFileName(a: string, b: string): number {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}
