import { expect, test } from "vitest";
import { unchecked } from "../../src/engine/solve/core/report";
import { Survey } from "../../src/extension/game/survey";

const report = (verdict, isFinal, margin) => ({ ...unchecked(""), verdict, isFinal, margin });

/** A survey of levels that are known by one letter. A capital is one as it was before a change. */
function surveyOf(letters) {
  const posted = [];
  const survey = new Survey(
    (message) => message.type === "prove" && posted.push(message),
    () => undefined,
  );
  const ask = (keys) =>
    survey.ask([...keys].map((key) => ({ key, subject: { text: key }, wantsMargin: key === key.toLowerCase() })));
  ask(letters);
  const answer = (...parts) => survey.receive({ id: posted.at(-1).id, report: report(...parts) });
  return { survey, ask, answer, posted, order: () => posted.map(({ subject }) => subject.text).join("") };
}

test("every verdict comes before any margin, and a slow level holds no other up", () => {
  const { survey, answer, order } = surveyOf("asbA");
  answer("beatable", false);
  answer("undecided", false);
  answer("undecided", false);
  answer("impossible", false);
  answer("beatable", false);
  expect(order()).toBe("asbAs");
  answer("undecided", true);
  answer("beatable", true, 12);
  answer("impossible", true, -4);
  expect(order()).toBe("asbAsab");
  expect([..."asb"].map((key) => survey.of(key).margin)).toEqual([12, undefined, -4]);
});

test("what is known isn't proven again, and a late answer isn't taken for another level's", () => {
  const { survey, ask, answer, posted, order } = surveyOf("ab");
  answer("beatable", true, 3);
  const late = { id: posted.at(-1).id, report: report("impossible", true) };
  ask("ac");
  survey.receive(late);
  expect([order(), survey.of("c")]).toEqual(["abc", undefined]);
});
