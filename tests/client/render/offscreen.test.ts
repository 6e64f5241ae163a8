import fc from "fast-check";
import { expect, test } from "vitest";
import { findOffscreenOnPlane, findOffscreenOnLane } from "../../../content/offscreen.ts";
import { pinToEdge } from "../../../client/render/hud/offscreen.ts";
import { frameWith } from "./frames.ts";
import { planeWith } from "./plane.ts";

test("an enemy off screen is pointed to, but not one in view or the sleeping boss", () => {
  const { view } = frameWith([1180]);

  expect(findOffscreenOnLane(view, 1180, 460)).toEqual([{ kind: "enemy", born: "past", side: 1 }]);
  expect(findOffscreenOnLane(view, 1900, 460)).toEqual([]);
});

test("a downed ally and the open gate are pointed to, but not a standing ally or the sealed gate", () => {
  const { view } = frameWith([2200, 1200]);
  const later = {
    ...view,
    gate: { ...view.gate, state: "open" },
    heroes: view.heroes.with(1, { ...view.heroes[1], hp: 0 }),
  };

  expect(findOffscreenOnLane(view, 2200, 460)).toEqual([]);
  expect(findOffscreenOnLane(later, 2200, 460)).toEqual([
    { kind: "gate", side: 1 },
    { kind: "ally", id: 2, side: -1 },
  ]);
});

test("on the plane, allies, champions and spawn warnings off screen are pointed to, but not the horde", () => {
  const camera = { x: 200, y: 200 };
  const far = { x: 1600, y: 200, born: "past", kind: "chaser" };
  const { view } = planeWith([camera, { x: 200, y: 1000, hp: 0 }], {
    enemies: [
      { ...far, size: 1 },
      { ...far, size: 2.2 },
      { ...camera, kind: "chaser", size: 2.2 },
    ],
    warnings: [far, camera],
  });

  expect(findOffscreenOnPlane(view, camera, { x: 640, y: 360 })).toEqual([
    { kind: "warning", born: "past", x: 1400, y: 0 },
    { kind: "champion", born: "past", x: 1400, y: 0 },
    { kind: "ally", id: 2, isDown: true, x: 0, y: 800 },
  ]);
});

test("a pointer in any direction is on the screen, and under neither corner's plates", () => {
  const screen = { width: 1152, height: 648, leftCorner: 200, rightCorner: 170 };

  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), (degrees) => {
      const turn = (degrees * Math.PI) / 180;
      const { x, y } = pinToEdge({ x: Math.cos(turn) * 900, y: Math.sin(turn) * 900 }, screen);

      expect(Math.max(Math.abs(x) / 576, Math.abs(y) / 324)).toBeLessThan(0.95);
      expect(y + 324).toBeGreaterThan(x < -290 ? screen.leftCorner : x > 290 ? screen.rightCorner : 80);
    }),
    { seed: 1 },
  );
});
