import type * as z from "zod";
import { isColor } from "../base/color";
import { quote } from "../base/quote";
import { isFields, type Path } from "../json/values";
import type { Problem, ProblemCode, Report } from "../level/problems";
import { COLOR_NAMES } from "../level/schema/color-names";
import { nearestName, offer } from "./suggest";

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
  } else if (issue.code === "invalid_key") {
    report.add("invalid-value", path, `the key ${nameOf(path)} must be ${issue.issues[0]?.message}`, { part: "key" });
  } else if (issue.code === "custom" && issue.params?.code) {
    report.add(issue.params.code as ProblemCode, path, issue.message);
  } else if (value === undefined) {
    report.add("missing-field", path, `${nameOf(path)} is missing: give ${expectation(issue)}`);
  } else {
    const suggestion = suggest(issue, value);
    const message = `${nameOf(path)} must be ${expectation(issue)}${contrast(value, suggestion)}`;
    report.add("invalid-value", path, message, { suggestion });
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

function suggest(issue: Issue, value: unknown): Problem["suggestion"] {
  if (issue.code === "too_small" && issue.origin === "number" && issue.inclusive) return Number(issue.minimum);
  if (issue.code === "too_big" && issue.origin === "number") return Number(issue.maximum);
  if (typeof value !== "string") return undefined;
  if (issue.code === "custom" && issue.params?.isColor) {
    return isColor(`#${value}`) ? `#${value}` : nearestName(value.replace(/[ _-]/g, ""), COLOR_NAMES);
  }
  const wanted = issue.code === "invalid_type" ? issue.expected : undefined;
  if (wanted === "number" && value.trim() !== "" && Number.isFinite(Number(value))) return Number(value);
  if (wanted === "boolean" && /^(true|false)$/.test(value)) return value === "true";
  return nearestName(value, choicesOf(issue));
}

function contrast(value: unknown, suggestion: Problem["suggestion"]): string {
  if (typeof value === "number" && !Number.isFinite(value)) return ", and this one is too large";
  if (isFields(value)) return ", not fields in braces";
  if (typeof value !== "string" || suggestion === undefined) return `, not ${quote(value)}`;
  return `, not ${quote(value)}${typeof suggestion === "string" ? offer(suggestion) : ": remove the quotes"}`;
}
