import { expect, test } from "vitest";
import { PointerAim } from "../../../client/input/pointer-aim.ts";

test("a mouse that lies still is put aside by an attack from a key, and is back when it moves", () => {
  const aim = new PointerAim();
  aim.use(10, 20, 1000);
  aim.attackByKey(4000);
  expect(aim.position).toBeUndefined();

  aim.use(11, 20, 4100);
  expect(aim.position).toEqual({ x: 11, y: 20 });
});

test("a player who aims with the mouse may attack with a key", () => {
  const aim = new PointerAim();
  aim.use(10, 20, 1000);
  aim.attackByKey(1500);

  expect(aim.position).toEqual({ x: 10, y: 20 });
});
