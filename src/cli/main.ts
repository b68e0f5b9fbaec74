#!/usr/bin/env node
import { version } from "../../package.json";
import { didYouMean } from "../engine/level/suggest";
import { reasonOf } from "../engine/reason";
import { EXIT, Failure, table, type ExitStatus } from "./command";
import { check } from "./commands/check";
import { exportCommand } from "./commands/export";
import { frame } from "./commands/frame";
import { generate } from "./commands/generate";
import { importCommand } from "./commands/import";
import { play } from "./commands/play";
import { run } from "./commands/run";
import { solve } from "./commands/solve";
import { complain } from "./messages";

const COMMANDS = [play, check, solve, run, frame, importCommand, generate, exportCommand];

const HELP = `Usage: eightdot COMMAND [options]

${table(COMMANDS.map(({ name, operands, summary }) => [`${name} ${operands}`, summary]))}

"eightdot COMMAND --help" lists a command's options.`;

async function main([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === undefined) {
    console.error(HELP);
    return EXIT.badCall;
  }
  if (name === "help" && args[0]) return main([args[0], "--help"]);
  if (["--help", "-h", "help", "--version"].includes(name)) {
    console.log(name === "--version" ? version : HELP);
    return EXIT.ok;
  }
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command.run(args);
  const names = COMMANDS.map((candidate) => candidate.name);
  throw new Failure(EXIT.badCall, `unknown command "${name}"${didYouMean(name, names) ?? ": see --help"}`);
}

function fail(error: unknown): ExitStatus {
  complain(reasonOf(error));
  return error instanceof Failure ? error.status : EXIT.badCall;
}

void main(process.argv.slice(2))
  .catch(fail)
  .then((status) => (process.exitCode ??= status));
