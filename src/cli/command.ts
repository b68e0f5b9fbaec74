// What a subcommand is: its options, declared once for both parsing and help, and what it does with them.
import { parseArgs } from "node:util";
import { didYouMean } from "../engine/read";

/** What a thread or git runs. `__filename` may be only a chunk of it. */
export const COMMAND_FILE = require.main?.filename ?? __filename;

export const EXIT = { ok: 0, badInput: 1, badCall: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Ends the command with a message, and no stack trace. */
export class Failure extends Error {
  constructor(
    readonly status: ExitStatus,
    message: string,
  ) {
    super(message);
  }
}

/** One with a `value`, which names it in the help, takes text. The others are flags. */
interface Option {
  readonly help: string;
  readonly value?: string;
  readonly short?: string;
  readonly isRepeatable?: true;
}

export type Values<Options> = {
  readonly [Name in keyof Options]?: Options[Name] extends { isRepeatable: true }
    ? string[]
    : Options[Name] extends { value: string }
      ? string
      : boolean;
};

interface Declaration<Options> {
  readonly name: string;
  readonly summary: string;
  readonly operands: string;
  readonly count: readonly [least: number, most: number];
  readonly options: Options;
  run(operands: string[], values: Values<Options>): ExitStatus | Promise<ExitStatus>;
}

export interface Command extends Pick<Declaration<never>, "name" | "summary" | "operands"> {
  run(args: string[]): ExitStatus | Promise<ExitStatus>;
}

export function command<const Options extends Record<string, Option>>(declaration: Declaration<Options>): Command {
  const { name, summary, operands, count } = declaration;
  const options: Record<string, Option> = { ...declaration.options, help: { help: "Shows this help.", short: "h" } };
  const usage = `eightdot ${name} ${operands}`;
  return {
    ...declaration,
    run(args) {
      const { values, positionals } = parse(args, options);
      if (values.help) {
        const rows = Object.entries(options).map(([long, { help, value, short }]): [string, string] => [
          `${short ? `-${short}, ` : ""}--${long} ${value ?? ""}`,
          help,
        ]);
        console.log(`Usage: ${usage} [options]\n\n${summary}\n\n${table(rows)}`);
        return EXIT.ok;
      }
      if (positionals.length < count[0] || positionals.length > count[1]) {
        throw new Failure(EXIT.badCall, `too ${positionals.length < count[0] ? "few" : "many"} arguments: ${usage}`);
      }
      return declaration.run(positionals, values as Values<Options>);
    },
  };
}

function parse(args: string[], declared: Record<string, Option>): ReturnType<typeof parseArgs> {
  const options = Object.fromEntries(
    Object.entries(declared).map(([long, { value, short, isRepeatable = false }]) => [
      long,
      { type: value ? "string" : "boolean", multiple: isRepeatable, ...(short && { short }) } as const,
    ]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const unknown = tokens.find((token) => token.kind === "option" && !Object.hasOwn(options, token.name));
  if (unknown?.kind === "option") {
    const names = Object.keys(options).map((long) => `--${long}`);
    const cure = didYouMean(unknown.rawName, names) ?? ": see --help";
    throw new Failure(EXIT.badCall, `unknown option ${unknown.rawName}${cure}`);
  }
  return parseArgs({ args, options, allowPositionals: true });
}

export function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`).join("\n");
}

export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new Failure(EXIT.badCall, `--${option} takes whole numbers from ${least} to ${most}, not "${text}"`);
}

export function oneOf<Choice extends string>(option: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (choice !== undefined) return choice;
  throw new Failure(EXIT.badCall, `--${option} takes one of ${choices.join(", ")}, not "${text}"`);
}
