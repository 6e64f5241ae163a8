import { expect, test } from "vitest";
import { QualityGovernor } from "../../../client/render/quality.ts";

/** Plays in a window 1920 px wide, on a device whose frames take `frameMs(width)`. Returns each frame's width. */
function play(governor, seconds, frameMs) {
  const widths = [];
  for (let ms = 0; ms < seconds * 1000;) {
    const width = Math.min(1920, governor.levelFor("auto").canvasWidth);
    const gapMs = Math.max(1000 / 60, frameMs(width, widths.length));
    governor.observe(gapMs, width);
    widths.push(width);
    ms += gapMs;
  }
  return widths;
}

const fillBound = (msAtFullWidth) => (width) => msAtFullWidth * (width / 1920) ** 2;

test("a fast device keeps the best quality, through a hitch each second and a hidden tab", () => {
  const governor = new QualityGovernor();
  governor.observe(30_000, 1920);
  play(governor, 20, (_, frame) => (frame % 60 === 0 ? 200 : 5));

  expect(governor.levelFor("auto")).toEqual(governor.levelFor("high"));
});

test("a slow device is above 30 fps within six seconds, and no coarser than it needs to be", () => {
  const width = play(new QualityGovernor(), 6, fillBound(160)).at(-1);

  expect(1000 / fillBound(160)(width)).toSatisfy((fps) => fps > 30 && fps < 50);
});

test("a device that draws less than a frame a second is stepped down too", () => {
  expect(play(new QualityGovernor(), 60, fillBound(1500)).at(-1)).toBeLessThan(800);
});

test("a display capped at 30 Hz gets its quality back, since less does not help", () => {
  expect(play(new QualityGovernor(), 30, () => 1000 / 30).at(-1)).toBe(1920);
});

test("quality comes back once the device is fast again", () => {
  const governor = new QualityGovernor();
  play(governor, 10, fillBound(160));

  expect(play(governor, 60, () => 5).at(-1)).toBe(1920);
});

test("a step that proves too slow is tried ever less often", () => {
  const widths = play(new QualityGovernor(), 300, (width) => (width > 1280 ? 30 : 10));
  const rises = widths.filter((width, frame) => width > widths[frame - 1]);

  expect(rises.length).toSatisfy((count) => count > 0 && count <= 6);
});

test("a chosen quality stays whatever the frame rate", () => {
  const governor = new QualityGovernor();
  const before = governor.levelFor("high");
  play(governor, 10, fillBound(160));

  expect(governor.levelFor("high")).toBe(before);
});
