import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTTOM_Y, TOP_Y, ZENITH_Y } from "../../../client/render/scenery/perspective.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { rules } from "./frames.ts";

const { camera, level1, enemies } = rules;
const side = fc.integer({ min: 1, max: 8000 });

const inAnyWindow = (check) =>
  fc.assert(
    fc.property(side, side, (width, height) => check(fitViewport(width, height, camera), width, height)),
    { seed: 1 },
  );

test("no window sees more or less of the lane than another, or stretches it", () => {
  inAnyWindow(({ width, height, cssWidth, cssHeight }) => {
    expect(width).toBe(1152);
    expect(cssWidth / cssHeight).toBeCloseTo(width / height);
  });
});

test("the picture fits its window, and fills it in one direction at least", () => {
  inAnyWindow(({ cssWidth, cssHeight }, width, height) => {
    expect(Math.max(cssWidth / width, cssHeight / height)).toBeCloseTo(1);
  });
});

test("every window shows the ground and the whole boss, and nothing beyond the painted city", () => {
  inAnyWindow(({ height, centreY, isPortrait }) => {
    const top = level1.cameraStartY - centreY / camera.zoom - level1.groundY;
    const bottom = top + height / camera.zoom;

    expect(top).toSatisfy((y) => y > (isPortrait ? ZENITH_Y : TOP_Y) && y < -enemies.boss.height);
    expect(bottom).toSatisfy((y) => y > 60 && y < BOTTOM_Y);
  });
});

test.each([
  [844, 390],
  [1440, 900],
  [1920, 940],
])("a window of %i × %i is filled, with no bars", (width, height) => {
  const { cssWidth, cssHeight } = fitViewport(width, height, camera);

  expect([Math.round(cssWidth), Math.round(cssHeight)]).toEqual([width, height]);
});

test("a window of no size still gives a picture of some size", () => {
  const { cssWidth, cssHeight, width, height, centreY, hud } = fitViewport(0, 0, camera);

  for (const value of [cssWidth, cssHeight, width, height, centreY, ...Object.values(hud)])
    expect(value).toSatisfy((each) => each > 0 && each < Infinity);
});
