import { expect, test } from "vitest";
import { frameOf, stillWorld } from "../../../bench/audio/scenes.ts";
import { updateScene, scene } from "../../../client/app/scene.ts";

const world = stillWorld("expedition", "past", 0);
const altars = [
  { x: 500, y: 500, boon: "relic", ability: "ember" },
  { x: 500, y: 750, boon: "mend" },
];

test.each([
  ["beside it, and short of its pad", { x: 320, y: 500 }, [], "ember"],
  ["far from it", { x: 200, y: 500 }, [], undefined],
  ["nearer to another altar", { x: 500, y: 650 }, [], undefined],
  ["beside it, with a boon taken", { x: 320, y: 500 }, [1], undefined],
])("what a relic does is told only to a hero who can take it: %s", (_, place, boonTakers, told) => {
  const heroes = [{ ...world.heroes[0], ...place }];
  const frame = frameOf(
    { ...world, heroes, room: { ...world.room, altars }, visit: { ...world.visit, boonTakers } },
    0,
  );
  updateScene(frame, frame);
  expect(scene.relic.value).toBe(told);
});
