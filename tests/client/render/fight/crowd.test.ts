import { expect, test } from "vitest";
import { CHASERS } from "../../../../content/enemies/chaser/look/art.ts";
import { MOST_OFFSET } from "../../../../client/render/fight/enemies/crowd.ts";
import { chaserWith, arenaWith, rules } from "./plane.ts";
import { renderer } from "./renderer.ts";

const PLACE = { x: 700, y: 500 };
const BODIES = Object.values(CHASERS).flatMap(({ strong, weak }) => [strong.body, weak.body]);

/** The chasers' bodies after a second, back to front, drawn at this frame rate. */
function bodiesOf(enemies, fps = 60) {
  const draw = renderer({ rules });
  const view = arenaWith({ enemies });
  const frames = Array.from({ length: fps }, (_, frame) => draw(view, { nowMs: 5000 + (frame * 1000) / fps }));
  return frames.at(-1).sprites.filter(({ shape }) => BODIES.includes(shape));
}

const heap = (count) => Array.from({ length: count }, (_, index) => chaserWith({ id: 10 + index, ...PLACE }));
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.each([60, 20])("at %i fps, five chasers in one place are drawn half a body apart", (fps) => {
  const bodies = bodiesOf(heap(5), fps);
  const gaps = bodies.flatMap((body, index) => bodies.slice(0, index).map((other) => gap(body, other)));

  expect(bodies).toHaveLength(5);
  expect(Math.min(...gaps)).toBeGreaterThan(rules.enemies.chaser.radius);
});

test("however dense the crowd, each is drawn within a step of where one alone would be", () => {
  const [alone] = bodiesOf(heap(1));

  expect(alone.x).toBe(PLACE.x);
  for (const body of bodiesOf(heap(60))) expect(gap(body, alone)).toBeLessThan(MOST_OFFSET + 4);
});

test("a chaser that winds up is drawn over those in front of it", () => {
  const striker = chaserWith({ id: 9, ...PLACE, variant: "black", act: "swing", actTick: 290, actEndTick: 320 });
  const screen = chaserWith({ id: 10, x: PLACE.x, y: PLACE.y + 30 });

  expect([CHASERS.black.strong.body, CHASERS.black.weak.body]).toContain(bodiesOf([striker, screen]).at(-1).shape);
});
