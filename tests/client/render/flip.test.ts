import { expect, test } from "vitest";
import { FlipWave } from "../../../client/render/scenery/flip-wave.ts";
import { pulseAt } from "../../../client/render/stage-context.ts";
import { TempoMap } from "../../../shared/time/tempo-map.ts";
import { frameWith } from "./frames.ts";

const CAMERA_X = 2000;
const CAMERA = { x: CAMERA_X, y: 395 };
const flipped = (tick) => frameWith([CAMERA_X], { tick, phase: "future", flipTick: 600 });

function loseAnchorAt(x) {
  const flip = new FlipWave();
  flip.update(frameWith([CAMERA_X], { tick: 599, anchor: { x, y: 560 } }), CAMERA);
  flip.update(flipped(600), CAMERA);
  return flip;
}

test("a flip's ring starts at the lost anchor", () => {
  expect(loseAnchorAt(2300)).toMatchObject({ x: 2300, radius: 0, progress: 0 });
});

test.each([2000, 2400, 1120])("the ring from x = %i grows past every corner of the screen before it ends", (x) => {
  const flip = loseAnchorAt(x);
  const radii = [];
  for (let tick = 601; flip.progress < 1; tick++) {
    radii.push(flip.radius);
    flip.update(flipped(tick), CAMERA);
  }

  expect(radii).toEqual(radii.toSorted((a, b) => a - b));
  expect(radii.length).toBeLessThan(new TempoMap().tickOf(2));
  expect(radii.at(-1)).toBeGreaterThan(Math.hypot(Math.abs(x - CAMERA_X) + 461, 515));
});

test("a late joiner, a new run and a tab that was hidden see no stale ring", () => {
  const [joined, retried, hidden] = [new FlipWave(), loseAnchorAt(2000), new FlipWave()];
  joined.update(flipped(601), CAMERA);
  retried.update({ ...frameWith([CAMERA_X], { tick: 0 }), runKey: "next" }, CAMERA);
  hidden.update(frameWith([CAMERA_X], { tick: 500 }), CAMERA);
  hidden.update(flipped(900), CAMERA);

  expect([joined.progress, retried.progress, hidden.progress]).toEqual([1, 1, 1]);
});

test("the count-in after a pause does not play the last flip again", () => {
  const flip = loseAnchorAt(2000);
  flip.update(flipped(680), CAMERA);
  flip.update({ ...flipped(680), pictureMs: flipped(680).pictureMs - 2000 }, CAMERA);

  expect(flip.progress).toBe(1);
});

test("the city's lights flash on the beat, twice a second, and faintly with reduced flash", () => {
  const second = Array.from({ length: 1000 }, (_, ms) => 5000 + ms);
  const pulseAtMs = (ms, reducedFlash) => pulseAt(new TempoMap().beatAt(ms), reducedFlash);
  expect(second.filter((ms) => pulseAtMs(ms, false) > pulseAtMs(ms - 1, false))).toEqual([5000, 5500]);
  expect(pulseAtMs(5000, true)).toBeLessThan(pulseAtMs(5000, false) / 3);
});
