import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility(
  "bloodBlossoms",
  "healing flowers keep appearing on the map, each for 3 s",
  (fight, { everyBeats, heal }) => {
    const { hero, world } = fight;
    const seen = new Set();
    fight.eachTick = () => world.pickups.forEach((flower) => seen.add(flower));
    fight.runBeats(3 * everyBeats);
    expect([...seen].map((flower) => flower.endTick - flower.startTick)).toEqual([180, 180, 180]);
    const { x, y } = [...seen].at(-1);
    Object.assign(hero, { hp: 100, x, y });
    world.pickups = world.pickups.slice(-1);
    fight.runTicks(2);
    expect([hero.hp, world.pickups]).toEqual([expect.closeTo(100 + heal * hero.maxHp), []]);
  },
);
