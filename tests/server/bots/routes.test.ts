import { expect, test } from "vitest";
import { Bot } from "../../../server/bots/bot.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { level } from "../sim/fight.ts";
import { course, reach } from "../sim/levels/course.ts";

function play(mode, bot, seed = 1) {
  const fight = level({ mode, seed });
  const { rules, tempo, world } = fight;
  const player = new Bot({ heroId: 1, rules, tempo, level: mode, seed, spec: parseBotSpec(bot) });
  while (!world.outcome && world.tick < 60 * 90) {
    fight.advance();
    fight.apply(1, world.tick, player.readInput(world, world.tick));
  }
  return { outcome: world.outcome, falls: fight.eventsOf("hit", { move: "fall" }).length };
}

const block = (left, right, z, era?) => ({ left, right, z, solid: true, era });
const lift = (left, z, rise, era?) => ({ left, right: left + 160, z, rise, era });
const bridge = (era) => ({ pits: [{ left: 600, right: 2600 }], platforms: [{ left: 600, right: 2600, z: 0, era }] });
const zigzag = Array.from({ length: 10 }, (_, step) => ({
  left: 500 + (step % 2) * 300,
  right: 720 + (step % 2) * 300,
  z: 90 * (step + 1),
}));

const COURSES = {
  "a gap": course({ pits: [{ left: 500, right: 640 }] }, [reach(900)]),
  "a stair of blocks, and down again": course({ platforms: [block(400, 900, 90), block(600, 800, 180)] }, [
    reach(1200),
  ]),
  "a zigzag of platforms": course({ platforms: zigzag }, [reach(900, 900)]),
  "a bridge of the Past": course(bridge("past"), [reach(2800)]),
  "a bridge of the Future": course(bridge("future"), [reach(2800)]),
  "a wall of the Past": course({ platforms: [block(500, 600, 400, "past")] }, [reach(900)]),
  "a lift of the Future": course({ platforms: [lift(540, 0, 320, "future"), block(700, 1200, 320)] }, [
    reach(900, 320),
  ]),
  "a lift in a pit, and then another": course(
    {
      pits: [{ left: 540, right: 1000 }],
      platforms: [lift(540, 0, 300), { left: 700, right: 840, z: 300 }, lift(840, 300, 300), block(1000, 1400, 600)],
    },
    [reach(1200, 600)],
  ),
  "an enemy above, and then one below": course(
    { platforms: zigzag },
    [
      {
        goal: "above",
        anchors: true,
        actions: [{ do: "spawn", enemy: "melee", x: 900, z: 540 }],
        until: { type: "kills", count: 1 },
      },
      {
        goal: "below",
        anchors: true,
        actions: [{ do: "spawn", enemy: "ranged", x: 900 }],
        until: { type: "kills", count: 1 },
      },
    ],
    { rules: { hero: { hp: 5000 } } },
  ),
};

test.each(Object.keys(COURSES))("bots get over %s, and an expert does not fall", (name) => {
  expect(play(COURSES[name], "expert")).toEqual({ outcome: "won", falls: 0 });
  for (const seed of [1, 2, 3]) expect(play(COURSES[name], "average", seed).outcome).toBe("won");
});

test("an era-blind bot falls off a long bridge more often", () => {
  const fallsOf = (bot) =>
    Array.from({ length: 20 }, (_, seed) => seed).reduce(
      (sum, seed) => sum + play(COURSES["a bridge of the Past"], bot, seed).falls,
      0,
    );

  expect(fallsOf("skilled+era-blind")).toBeGreaterThan(fallsOf("skilled") + 3);
});
