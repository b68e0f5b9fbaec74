// What `import`, `generate` and `export` have in common: one job, whose product is written to one file.
import { Undecided, Unimportable } from "../engine/convert/source";
import { printable } from "../engine/draw/text";
import { Barren } from "../engine/generate/dice";
import { deliver, InTheWay, isTaken } from "../node/jobs/deliver";
import type { Job, Product } from "../node/jobs/job";
import { EXIT, Failure, type ExitStatus, type Values } from "./command";
import { onDisk } from "./level-files";

export const OUTPUT_OPTIONS = {
  output: { value: "FILE", short: "o", help: "The file to write." },
  force: { help: "Replaces files that are there." },
  json: { help: "Prints what was written, and the notes, as JSON." },
} as const;

const inTheWay = (cause: string): Failure => new Failure(EXIT.badCall, `${cause}: name another output, or add --force`);

/** `subject` goes before a message about the input. */
export async function produce(
  job: Job,
  { output, force = false, json }: Values<typeof OUTPUT_OPTIONS>,
  subject = "",
): Promise<ExitStatus> {
  if (!output) throw new Failure(EXIT.badCall, "name the file to write, with -o FILE");
  if (!force && onDisk(output, () => isTaken(output))) throw inTheWay(`${output} is there already`);
  const product = await make(job, subject);
  try {
    onDisk(output, () => deliver(output, product, { file: force, copies: force }));
  } catch (error) {
    throw error instanceof InTheWay ? inTheWay(error.message) : error;
  }
  const { notes, copies } = product;
  if (json) console.log(JSON.stringify({ output, copies: copies.map(([path]) => path), notes }));
  else
    console.log([...notes, ...copies.map(([path]) => `copied ${path}`), `wrote ${output}`].map(printable).join("\n"));
  return EXIT.ok;
}

async function make(job: Job, subject: string): Promise<Product> {
  const show = (doing: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${doing && `${printable(doing)}…`}`);
  };
  try {
    // Not before, so that the other subcommands start sooner.
    const { runJob } = await import("../node/jobs/run");
    return await runJob(job, show);
  } catch (error) {
    if (error instanceof Unimportable || error instanceof Barren)
      throw new Failure(EXIT.badInput, subject + error.message);
    throw error instanceof Undecided
      ? Object.assign(new Failure(EXIT.badCall, `${subject}${error.message}, with --${error.choice}`), { cause: error })
      : error;
  } finally {
    show("");
  }
}
