import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "../../../client/render/camera.ts";
import { fitViewport } from "../../../client/render/viewport.ts";
import { TICK_MS } from "../../../shared/time/ticks.ts";
import { planeWith, rules } from "./plane.ts";

const { width, depth } = rules.survival;
const { zoom } = rules.camera;
const place = fc.record({ x: fc.integer({ min: 0, max: width }), y: fc.integer({ min: 0, max: depth }) });
const shortest = fitViewport(4000, 400, rules.camera);

function cameraOn(frame, follow?) {
  const camera = new Camera();
  camera.update(frame, follow, TICK_MS);
  return camera;
}

const isVisible = ({ x, y }, camera) =>
  Math.abs(x - camera.x) < shortest.width / zoom / 2 && Math.abs(y - camera.y) < shortest.height / zoom / 2;

test("wherever a hero stands, the shortest window shows them from head to foot", () => {
  fc.assert(
    fc.property(place, ({ x, y }) => {
      const camera = cameraOn(planeWith([{ x, y }]));
      return isVisible({ x, y }, camera) && isVisible({ x, y: y - rules.hero.height }, camera);
    }),
    { seed: 1 },
  );
});

test("a player's camera keeps no lag, so the mouse's aim holds while they run", () => {
  const camera = cameraOn(planeWith([{ x: 800, y: 600 }]));
  camera.update(planeWith([{ x: 810, y: 612 }]), undefined, TICK_MS);
  const settled = cameraOn(planeWith([{ x: 810, y: 612 }]));

  expect(camera.x).toBe(810);
  expect(camera.y).toBe(settled.y);
});

test("a run opens on the skyline, which also shows from the far side", () => {
  const topOf = (camera) => camera.y - rules.camera.height / zoom / 2;

  expect(topOf(cameraOn(planeWith([{ x: 850, y: 550 }], { tick: 0 })))).toBeLessThan(-300);
  expect(topOf(cameraOn(planeWith([{ x: 850, y: 100 }])))).toBeLessThan(-300);
});

test("a room smaller than the view is kept in the middle", () => {
  const terrain = { left: 100, right: 500, top: 0, bottom: 80, cover: [] };
  const [one, other] = [100, 500].map((x) => cameraOn(planeWith([{ x, y: x / 10 }], { terrain })));

  expect([one.x, one.y]).toEqual([300, other.y]);
});

test("a spectator sees the hero whom they choose, and at least one of a party however it scatters", () => {
  fc.assert(
    fc.property(fc.array(place, { minLength: 2, maxLength: 4 }), (places) => {
      const frame = { ...planeWith(places), heroId: undefined };
      return isVisible(places[1], cameraOn(frame, 2)) && places.some((each) => isVisible(each, cameraOn(frame)));
    }),
    { seed: 1 },
  );
});
