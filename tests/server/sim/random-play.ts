import { ACTIONS } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { ReadOnlyRule, Rule } from "../../../shared/rules/spec.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../../shared/time/ticks.ts";

const WILD = [NaN, Infinity, -Infinity, 1e308, -1e-320, 50];

/** Drives every hero with random input, some of it absurd, on timelines that trail at random. Heroes come and go. */
export function driveAtRandom(fight, seed, ticks, check = () => undefined) {
  const random = new Random(seed, "random play");
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const number = (usual) => (random.chance(0.02) ? pick(WILD) : usual);
  const headings = [0, 1, 1, 1, 1];
  while (fight.world.tick < ticks && !fight.world.outcome) {
    fight.advance();
    if (random.chance(0.001)) fight.command({ type: pick(["join", "leave"]), heroId: pick([2, 3, 4]) });
    for (const hero of fight.world.heroes) {
      if (random.chance(0.015)) headings[hero.id] = pick([-1, 0, 1, 1]);
      const newest = fight.world.tick - (random.chance(0.9) ? MAX_LAG_TICKS * (hero.id % 2) - (hero.id % 2) : 0);
      for (let tick = hero.tick + 1; tick <= newest; tick++) {
        fight.apply(hero.id, tick, {
          moveX: number(headings[hero.id]),
          moveY: number(random.between(-1, 1)),
          aimX: number(pick([0, 0, 1, -1])),
          aimY: number(0),
          firing: random.chance(0.3),
          jump: random.chance(0.02),
          presses: random.chance(0.08)
            ? [{ action: pick(ACTIONS), atMs: number(tickToMs(tick) - random.next() * 16) }]
            : [],
        });
      }
    }
    check(fight.world, fight);
  }
  return fight;
}

export const hasNonFinite = (thing) =>
  Object.values(thing).some((value) => typeof value === "number" && !Number.isFinite(value));

/** Puts about `share` of the rules at one of their limits, and the rest as in `usual`. */
export function extremes(group, usual, random, share) {
  return Object.fromEntries(
    Object.entries(group).map(([key, spec]) => {
      if (spec instanceof ReadOnlyRule) return [key, undefined];
      if (!(spec instanceof Rule)) return [key, extremes(spec, usual?.[key], random, share)];
      return [key, random.chance(share) ? spec[random.chance(0.5) ? "min" : "max"] : usual?.[key]];
    }),
  );
}
