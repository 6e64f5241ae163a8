import { expect, test } from "vitest";
import { correctedOffsetMs, errorRangeMs, steadyBiasMs } from "../../../client/ui/results/correction.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TEMPO } from "../../standard-tempo.ts";
import { heroWith } from "./tallies.ts";

const spread = (centreMs: number, widthMs: number, count = 60) =>
  Array.from({ length: count }, (_, press) => centreMs + widthMs * ((press + 0.5) / count - 0.5));
const leanOf = (errorsMs: number[]) => biasAt120(heroWith({}, errorsMs).errorBins);

const biasAt120 = (bins) => steadyBiasMs(bins, TEMPO);

test.each([120, -70, 45])("presses that were steadily %i ms off are offered that correction", (biasMs) => {
  expect(leanOf(spread(biasMs, 80))).toBeCloseTo(biasMs, -0.7);
});

test("a few wild presses do not move the correction much", () => {
  expect(leanOf([...spread(100, 60), -240, -200, -180])).toBeCloseTo(100, -1);
});

test("presses near the beat are offered none", () => {
  expect(leanOf(spread(-20, 80))).toBeUndefined();
});

test("scattered presses are offered none, wherever their middle lies", () => {
  expect(leanOf(spread(80, 320))).toBeUndefined();
});

test("too few presses are offered none", () => {
  expect(leanOf(spread(120, 40, 19))).toBeUndefined();
  expect(leanOf([])).toBeUndefined();
});

test("presses on the half beat are offered none, since late cannot be told from early", () => {
  expect(leanOf(spread(230, 30))).toBeUndefined();
});

test("at a fast tempo the half beat comes sooner, for the correction and for the histogram", () => {
  const fast = new TempoMap({ bpm: 180, beatsPerBar: 4 });
  const { errorBins } = heroWith({}, Array(30).fill(155));

  expect([biasAt120(errorBins), steadyBiasMs(errorBins, fast)]).toEqual([155, undefined]);
  expect([TEMPO, fast].map((tempo) => Math.round(errorRangeMs(errorBins, tempo)))).toEqual([250, 167]);
});

test("a correction adds to the offset in force, up to the limit", () => {
  expect(correctedOffsetMs(40, 120)).toBe(160);
  expect(correctedOffsetMs(-350, -120)).toBe(-400);
});
