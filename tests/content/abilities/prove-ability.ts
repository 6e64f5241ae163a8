import { expect, test } from "vitest";
import { gapsOf } from "../../server/sim/fight.ts";
import { emptyRound } from "../../server/sim/plane.ts";

/** `prove` is given a fight in which the hero has the ability, and the ability's numbers. It must fail without it. */
export function proveAbility(ability, rule, prove, tuning?) {
  test(`${ability}: ${rule}, and is seen to fire`, () => {
    const fight = emptyRound({ abilities: [ability], tuning });
    prove(fight, fight.rules.abilities[ability]);

    expect(fight.eventsOf("ability", { id: 1, ability })).not.toEqual([]);
  });

  test(`${ability}: its proof fails for a hero without it`, () => {
    const fight = emptyRound({ tuning });

    expect(() => prove(fight, fight.rules.abilities[ability])).toThrow();
  });
}

export const each = (values) => values.map((value) => expect.closeTo(value));

export const STANDING_CHASERS = { enemies: { chaser: { speed: 1, reach: 0, hp: 10_000 } } };

/** The beats between the losses of the next few stacks. */
export function fadeGaps(fight, ability) {
  const beats = [1, 2, 3].map(() => {
    const stacks = fight.hero.counters[ability];
    fight.runUntil(() => fight.hero.counters[ability] === stacks - 1);
    return fight.beat;
  });
  return gapsOf(beats);
}
