import type * as z from "zod";
import type { Path } from "./locate";
import { isFields } from "./parse";
import { quote, type ProblemCode, type Report } from "./problems";
import { didYouMean } from "./suggest";

type Issue = z.core.$ZodIssue;

/** Words Zod's issues about `parent`, which lies at `parentPath`, each as a cause and a cure. */
export function reportIssues(issues: readonly Issue[], parent: unknown, parentPath: Path, report: Report): void {
  const reported = new Set<string>();
  for (const issue of issues) {
    if (!report.wants("error")) return;
    // Zod goes on to check a value that has already failed.
    const place = JSON.stringify(issue.path);
    if (!reported.has(place)) reportIssue(issue, parent, parentPath, report);
    reported.add(place);
  }
}

function reportIssue(issue: Issue, parent: unknown, parentPath: Path, report: Report): void {
  const steps = issue.path as Path;
  const path = [...parentPath, ...steps];
  const value = steps.reduce<unknown>((outer, step) => (outer as Record<string, unknown> | undefined)?.[step], parent);

  const meant = issue.code === "invalid_union" ? issue.errors.find((issues) => fitsType(issues, value)) : undefined;
  if (meant) {
    reportIssues(meant, value, path, report);
  } else if (issue.code === "custom" && issue.params?.code) {
    report.add(issue.params.code as ProblemCode, path, issue.message);
  } else if (value === undefined) {
    report.add("missing-field", path, `${nameOf(path)} is missing: give ${expectation(issue)}`);
  } else {
    report.add("invalid-value", path, `${nameOf(path)} must be ${expectation(issue)}${contrast(issue, value)}`);
  }
}

/** Whether an option of a union took the value's type, and so is the one that the author meant. */
function fitsType(issues: readonly Issue[], value: unknown): boolean {
  return issues.every(
    ({ code, path }) =>
      path.length > 0 || (code === "invalid_value" ? typeof value === "string" : code !== "invalid_type"),
  );
}

function nameOf(path: Path): string {
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined) return "the file";
  return path.at(-1) === key ? quote(key) : `this item of ${quote(key)}`;
}

function choicesOf(issue: Issue): string[] {
  if (issue.code === "invalid_value") return issue.values.map(String);
  return issue.code === "invalid_union" && "options" in issue ? (issue.options ?? []).map(String) : [];
}

function expectation(issue: Issue): string {
  const choices = choicesOf(issue);
  if (choices.length > 0) return `one of ${choices.map(quote).join(", ")}`;
  if (issue.code === "too_small" && issue.origin === "number") {
    return `${issue.inclusive ? "at least" : "more than"} ${String(issue.minimum)}`;
  }
  if (issue.code === "too_big" && issue.origin === "number") return `at most ${String(issue.maximum)}`;
  return issue.message;
}

function contrast(issue: Issue, value: unknown): string {
  if (typeof value === "number" && !Number.isFinite(value)) return ", and this one is too large";
  if (isFields(value)) return ", not fields in braces";
  if (typeof value !== "string") return `, not ${quote(value)}`;
  const wanted = issue.code === "invalid_type" ? issue.expected : undefined;
  const quotedNumber = wanted === "number" && value.trim() !== "" && Number.isFinite(Number(value));
  const quotedTruth = wanted === "boolean" && /^(true|false)$/.test(value);
  const cure = quotedNumber || quotedTruth ? ": remove the quotes" : didYouMean(value, choicesOf(issue));
  return `, not ${quote(value)}${cure ?? ""}`;
}
