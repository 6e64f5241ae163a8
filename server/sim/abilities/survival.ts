import { beatOf, LONG_AGO } from "../../../shared/time/ticks.ts";
import { isQuietRoom } from "../world.ts";
import type { AbilitiesOf } from "./hooks.ts";

export const SURVIVAL: AbilitiesOf<"survival"> = {
  plating: (bearer, { share }) => ({
    guard(impact) {
      impact.damage *= 1 - share;
      bearer.show();
    },
  }),

  barrier(bearer, { everyBeats }) {
    let spentBeat = LONG_AGO;
    const isCharged = (): boolean => beatOf(bearer.hero.tick) - spentBeat >= everyBeats;
    return {
      onBeat: () => bearer.count(Number(isCharged())),
      guard(impact) {
        if (!isCharged()) return;
        spentBeat = beatOf(bearer.hero.tick);
        impact.damage = 0;
        impact.interrupts = false;
        bearer.count(0);
        bearer.show();
      },
    };
  },

  secondWind(bearer, { heal }) {
    const { hero } = bearer;
    let isSpent = false;
    bearer.count(1);
    return {
      onHurt() {
        if (hero.hp > 0 || isSpent) return;
        isSpent = true;
        hero.hp = hero.maxHp * heal;
        bearer.count(0);
        bearer.show();
      },
      onRoundEnd() {
        isSpent = false;
        bearer.count(1);
      },
    };
  },

  safeHarbor: (bearer, { heal }) => ({
    onHold() {
      bearer.kit.heal(bearer.hero.maxHp * heal);
      bearer.show();
    },
  }),

  // It pulses a beat early, since a shove takes effect on the next.
  repulsor: (bearer, { everyBeats, distance, damage, radius }) => ({
    onBeat(beat) {
      const { world } = bearer.run;
      if ((beat + 1) % everyBeats !== 0 || world.upgradeStep || isQuietRoom(world)) return;
      for (const enemy of bearer.within(bearer.hero, radius)) bearer.shove(enemy, distance);
      bearer.blast(bearer.hero, radius, damage);
    },
  }),

  steadfast: (bearer, { share }) => ({
    guard(impact) {
      if (bearer.isMoving) return;
      impact.damage *= 1 - share;
      impact.interrupts = false;
      bearer.show();
    },
  }),
};
