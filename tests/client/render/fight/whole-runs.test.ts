import { expect, test } from "vitest";
import { areaOf, atlasOf, enemyWith, heroWith, isSound, renderedRun, renderer, sceneOf, viewWith } from "./renderer.ts";

test.each([
  ["a novice alone", { bot: "novice" }],
  ["a party of four", { party: 4 }],
  ["the tutorial", { mode: "tutorial" }],
])("every sprite of a run by %s is in the atlas, and has a place, a colour and an opacity", (_, setup) => {
  const atlas = atlasOf(sceneOf(viewWith()).frame);
  const isTextSound = ({ x, y, tint, alpha }) => Number.isFinite(x + y + alpha) && (tint & 0xffffff) === tint;
  let frames = 0;
  for (const { sprites, texts } of renderedRun(setup, {}, 4)) {
    expect(sprites.filter((sprite) => !isSound(sprite, atlas))).toEqual([]);
    expect(texts.filter((text) => !isTextSound(text))).toEqual([]);
    frames++;
  }
  expect(frames).toBeGreaterThan(100);
});

test("low quality paints little more than half of what high quality does", () => {
  const painted = (quality) => {
    let area = 0;
    for (const { sprites } of renderedRun({ party: 4 }, { options: { quality } }, 5))
      for (const sprite of sprites) area += areaOf(sprite);
    return area;
  };
  expect(painted("low")).toBeLessThan(0.6 * painted("high"));
});

test("a running hero and the effects of a hit look the same at 30 and at 240 frames a second", () => {
  const lastFrameAt = (fps) => {
    const draw = renderer();
    let frame;
    for (let index = 0; index <= fps * 0.8; index++) {
      const tick = 300 + (index * 60) / fps;
      const view = viewWith({ tick, heroes: [heroWith({ tick, x: 1700 + (tick - 300) * 5 })], enemies: [enemyWith()] });
      const hit = { type: "hit", t: 5600, source: 1, target: 9, move: "shoot", damage: 20, strength: "strong" };
      frame = draw(view, { events: tick === 336 ? [hit] : [] });
    }
    return frame;
  };
  const [slow, fast] = [lastFrameAt(30), lastFrameAt(240)];
  expect(fast.sprites).toHaveLength(slow.sprites.length);
  expect(fast.texts).toEqual(slow.texts);
  fast.sprites.forEach(({ x, y }, index) => {
    expect(Math.hypot(x - slow.sprites[index].x, y - slow.sprites[index].y)).toBeLessThan(0.5);
  });
});
