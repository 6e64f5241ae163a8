import { expect, test } from "vitest";
import { tipFor } from "../../../client/ui/results/tip.ts";
import { emptyBuild } from "../../../shared/growth/attributes.ts";
import type { Build } from "../../../shared/protocol/growth.ts";
import { emptyTally, type HeroTally } from "../../../shared/stats/tally.ts";
import { heroWith } from "./tallies.ts";

const SOUND_PLAY = {
  grades: { perfect: 60, good: 30, miss: 10 },
  hitsOn: { strong: 10, weak: 20, boss: 40 },
  slams: 5,
  anchorsHeld: 4,
};
const tipAfter = (figures: Partial<HeroTally>) =>
  tipFor({ ...emptyTally(), anchors: 9 }, heroWith({ ...SOUND_PLAY, ...figures }), 300);

test("a hero who hardly pressed is told how to fight", () => {
  expect(tipAfter({ grades: { perfect: 0, good: 0, miss: 0 } })).toEqual({ about: "idle" });
});

test("missing the beat comes before every other fault", () => {
  const masher = { grades: { perfect: 10, good: 10, miss: 80 }, slams: 0, damageTaken: { swing: 300 } };
  expect(tipAfter(masher)).toEqual({ about: "misses", share: 0.8 });
});

test("hitting mostly strong minions draws the tip on phases", () => {
  expect(tipAfter({ hitsOn: { strong: 18, weak: 2, boss: 50 } })).toEqual({ about: "strongHits", share: 0.9 });
});

test("never slamming draws the tip on Slam", () => {
  expect(tipAfter({ slams: 0 })).toEqual({ about: "slam" });
});

test("the move that hurt most is named, if it hurt much", () => {
  expect(tipAfter({ damageTaken: { swing: 80, thrust: 144 } })).toEqual({ about: "move", move: "thrust", damage: 144 });
  expect(tipAfter({ damageTaken: { swing: 35 } }).about).toBe("perfects");
});

test("holding no anchor draws the tip on anchors", () => {
  expect(tipAfter({ anchorsHeld: 0 })).toEqual({ about: "anchors", count: 9 });
});

test("a run with no fault is praised", () => {
  expect(tipAfter({ grades: { perfect: 95, good: 5, miss: 0 } })).toEqual({ about: "flawless", share: 0.95 });
});

test("a lost build is told of the dimension that it neglected, and then of links", () => {
  const tipWith = (speed: number, abilities: Build["abilities"]) => {
    const levels = { damage: 3, fireRate: 2, maxHp: 2, regeneration: 2, speed };
    return tipFor({ ...emptyTally(), outcome: "lost" }, heroWith(SOUND_PLAY), 300, {
      ...emptyBuild(),
      levels,
      abilities,
    });
  };
  expect(tipWith(1, [])).toEqual({ about: "neglected", dimension: "speed", share: 0.1 });
  expect(tipWith(4, ["pierce"])).toEqual({ about: "noLinks" });
  expect(tipWith(4, ["fury"]).about).toBe("perfects");
});
