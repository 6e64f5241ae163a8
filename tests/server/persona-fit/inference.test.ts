import { expect, test } from "vitest";
import { Evidence } from "../../../server/persona-fit/evidence.ts";
import { matchSignals } from "../../../server/persona-fit/matching.ts";
import { observationsOf } from "../../../server/persona-fit/observations.ts";
import { fitReaction } from "../../../server/persona-fit/reaction.ts";
import { Random } from "../../../shared/random.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { msToTicks } from "../../../shared/time/ticks.ts";

function reactionOf(delayMs) {
  const random = new Random(1);
  return fitReaction(
    Array.from({ length: 20 }, () => Array.from({ length: 12 }, () => ({ ticks: msToTicks(delayMs(random)) }))),
  );
}

test("a reaction time stands out from moves that have other causes, and those alone give none", () => {
  const { interval } = reactionOf((random) =>
    random.chance(0.6) ? random.normal(300, 35) : random.between(0, 1200),
  ).estimate;

  expect(interval[0]).toSatisfy((ms) => ms > 220 && ms < 300);
  expect(interval[1]).toSatisfy((ms) => ms > 300 && ms < 380);
  expect(reactionOf((random) => random.between(0, 1200))).toEqual({ samples: 240 });
});

const signal = (...values) =>
  Object.fromEntries(["recorded", "low", "high"].map((name, index) => [name, { value: values[index], margin: 0.02 }]));
const matched = (...signals) => matchSignals(signals, [0.5, 1], [0, 1]);
const widthOf = ({ interval: [low, high] }) => high - low;

test("a trait is read off the line through the bots' signals, and a signal that it does not move rules nothing out", () => {
  expect(matched(signal(0.6, 0.4, 0.8))).toEqual({
    value: 0.75,
    interval: [expect.closeTo(0.72), expect.closeTo(0.78)],
  });
  expect(matched(signal(0.6, 0.6, 0.6)).interval).toEqual([0, 1]);
});

test("signals that disagree widen the interval", () => {
  const agreeing = matched(signal(0.6, 0.4, 0.8), signal(0.6, 0.4, 0.8));

  expect(widthOf(matched(signal(0.5, 0.4, 0.8), signal(0.7, 0.4, 0.8)))).toBeGreaterThan(5 * widthOf(agreeing));
});

test("a beat is idle only with no press meant for it and no held fire", () => {
  const evidence = new Evidence(1, new TempoMap({ bpm: 120, beatsPerBar: 4 }));
  evidence.situations.push(...[10, 11, 12].map((beat) => ({ beat, hasTarget: true })));
  evidence.presses.push({ action: "shoot", ms: 5000 - 270 }, { action: "fire", ms: 6000 });

  expect(observationsOf(evidence, -200).map(({ value }) => value)).toEqual([0, 1, 0]);
});
