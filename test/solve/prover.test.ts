import { expect, test } from "vitest";
import { repairerOf } from "../../src/engine/repair";
import { Prover } from "../../src/engine/solve/service/prover";
import { rapier } from "../support/play";

const subject = (height, to = 30) => ({
  text: JSON.stringify({
    ground: [{ from: -4, to }],
    objects: [{ prefab: "block", at: [to - 9, 0], size: [1, height] }],
  }),
  record: { text: [], bytes: [], exists: [] },
  leastWindow: 3,
});

/** Its clock moves on by `pace` milliseconds each time that it is read. */
function open(pace = 0.01) {
  let now = 0;
  const [answers, offers] = [[], []];
  const prover = new Prover(
    rapier,
    () => (now += pace),
    (answer) => answers.push(answer),
    repairerOf(rapier, (answer) => offers.push(answer)),
  );
  const finals = () => {
    while (prover.isBusy) prover.workFor(1000 * pace);
    return answers.filter(({ report }) => report.isFinal).map(({ id, report }) => `${id} ${report.verdict}`);
  };
  return { prover, answers, offers, finals };
}

test("the next edit ends a search, and nothing more is said of the old text", () => {
  const { prover, answers, finals } = open();
  prover.receive({ type: "prove", level: "a", id: 1, subject: subject(3, 300) });
  prover.workFor(0.2);
  prover.receive({ type: "prove", level: "a", id: 2, subject: subject(2) });
  expect(finals()).toEqual(["2 beatable"]);
  expect(answers.filter(({ id }) => id === 1)).toEqual([]);
});

test("a trial goes first, and the levels that it put aside are proven after it", () => {
  const { prover, finals } = open();
  prover.receive({ type: "prove", level: "b", id: 1, subject: subject(3) });
  prover.receive({ type: "prove", level: "a", id: 2, subject: subject(2) });
  prover.workFor(0.05);
  const operations = [{ type: "set", path: ["objects", 0, "at", 1], value: 0.5 }];
  prover.receive({ type: "try", level: "a", id: 3, operations });
  expect(finals()).toEqual(["3 impossible", "2 beatable", "1 impossible"]);
});

test("when time runs out it is undecided, with a warning", () => {
  const { prover, answers, finals } = open(100);
  prover.receive({ type: "prove", level: "a", id: 1, subject: subject(3, 3000) });
  expect(finals()).toEqual(["1 undecided"]);
  expect(answers.at(-1).report).toMatchObject({
    summary: expect.stringMatching(/^Undecided: got to x \d/),
    problems: [{ code: "undecided" }],
  });
});

test("a level with an error, and a gesture that doesn't fit, are not checked", () => {
  const { prover, finals } = open();
  prover.receive({ type: "prove", level: "a", id: 1, subject: subject(-1) });
  prover.receive({ type: "try", level: "a", id: 2, operations: [{ type: "move", path: ["objects", 5], to: 0 }] });
  expect(finals()).toEqual(["2 unchecked", "1 unchecked"]);
});

test("repairs come after the verdict, and give way to a drag, to another level's verdict and to the next edit", () => {
  const { prover, answers, offers, finals } = open();
  const ask = (level, id, height, seeksRepairs = true) =>
    prover.receive({ type: "prove", level, id, subject: subject(height), seeksRepairs });
  const untilVerdict = (id) => {
    while (!answers.some((answer) => answer.id === id && answer.report.verdict !== "undecided")) prover.workFor(0.02);
  };
  ask("a", 1, 3);
  untilVerdict(1);
  prover.receive({ type: "try", level: "a", id: 2, operations: [] });
  finals();
  expect(offers).toEqual([]);
  prover.receive({ type: "stop", level: "a", only: "try" });
  ask("b", 3, 3, false);
  untilVerdict(3);
  expect(offers).toEqual([]);
  finals();
  expect(offers[0]).toMatchObject({ id: 1, offer: { proves: "beatable" } });
  expect(offers.splice(0).filter(({ id, offer }) => id !== 1 || !offer)).toEqual([{ id: 1 }]);

  ask("a", 4, 3);
  untilVerdict(4);
  ask("a", 5, 1);
  expect([finals().at(-1), offers]).toEqual(["5 beatable", []]);
});

/** The order of the last report and the offers of a level that is impossible. Its search for them pauses `pauses` times before each. */
function orderWith(pauses) {
  let now = 0;
  const events = [];
  const repairer = function* () {
    for (const event of ["first offer", "second offer"]) {
      for (let pause = 0; pause < pauses; pause++) yield false;
      events.push(event);
      yield true;
    }
  };
  const prover = new Prover(
    rapier,
    () => (now += 0.01),
    ({ report }) => report.isFinal && events.push("report"),
    repairer,
  );
  const text = JSON.stringify({ ...JSON.parse(subject(9).text), mode: "platformer", finish: "right" });
  prover.receive({ type: "prove", level: "a", id: 1, subject: { ...subject(9), text }, seeksRepairs: true });
  while (prover.isBusy) prover.workFor(0.02);
  return events;
}

test("the first offer goes before the rest of the report, unless it is long in coming", () => {
  expect(orderWith(50_000)).toEqual(["first offer", "report", "second offer"]);
  expect(orderWith(500_000)).toEqual(["report", "first offer", "second offer"]);
});

test("a search for repairs that fails says why, and ends", () => {
  const answers = [];
  const cache = {
    get runner() {
      throw new Error("out of memory");
    },
  };
  Array.from(repairerOf(rapier, (answer) => answers.push(answer))(7, subject(3), cache));
  expect(answers).toEqual([{ id: 7, failure: "out of memory" }]);
});
