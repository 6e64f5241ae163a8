import { beatToTick } from "../../../shared/time/ticks.ts";
import { Random } from "../../../shared/random.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import { isQuietRoom, nextId } from "../world.ts";
import type { Bearer } from "./bearer.ts";
import type { AbilitiesOf, Hooks } from "./hooks.ts";
import { magicAbyss } from "./magic-abyss.ts";

/** Stacks that each give speed, and are lost one at a time. */
function speedStacks(
  bearer: Bearer,
  rules: Readonly<Record<"speed" | "stacks" | "fadeBeats", number>>,
): { gain: (stacks: number) => void; hooks: Hooks } {
  let stacks = 0;
  let beatsHeld = 0;
  const change = (by: number): void => {
    stacks = Math.min(rules.stacks, stacks + by);
    bearer.count(stacks);
  };
  return {
    gain(by) {
      change(by);
      if (by > 0) bearer.glint();
    },
    hooks: {
      onBeat() {
        if (stacks > 0 && ++beatsHeld % rules.fadeBeats === 0) change(-1);
      },
      adjust(total) {
        total.speed += stacks * rules.speed;
      },
    },
  };
}

export const DIMENSION_LINKS: AbilitiesOf<"dimensionLinks"> = {
  lifesteal: (bearer, { share }) => ({
    onWound(hpLost) {
      if (bearer.kit.heal(hpLost * share) === 0) bearer.glint();
    },
  }),

  thornArmor: (bearer, { share, radius }) => ({
    onHurt(damage) {
      if (damage === 0) return;
      bearer.show(bearer.hero, radius);
      for (const enemy of bearer.near(bearer.hero, radius)) bearer.drain(enemy, damage * share);
    },
  }),

  bloodlust(bearer, rules) {
    const { gain, hooks } = speedStacks(bearer, rules);
    return { ...hooks, onKill: () => gain(1) };
  },

  magicAbyss,

  fury(bearer, rules) {
    const { gain, hooks } = speedStacks(bearer, rules);
    let owed = 0;
    return {
      ...hooks,
      onHurt(damage) {
        owed += damage;
        gain(Math.floor(owed / rules.perStack));
        owed %= rules.perStack;
      },
    };
  },

  bloodBlossoms({ hero, run }, { everyBeats, lastBeats, heal, distance }) {
    const random = new Random(run.seed, `blossoms ${hero.id}`);
    return {
      onBeat(beat) {
        const { world, rules } = run;
        if (beat % everyBeats !== 0 || world.upgradeStep || isQuietRoom(world)) return;
        const [heading, away] = [headingAt(random.next()), random.between(0.4, 1) * distance];
        const place = { x: hero.x, y: hero.y };
        moveBody(place, heading.x * away, heading.y * away, rules.hero.radius, world.terrain);
        const [startTick, endTick] = [world.tick, world.tick + beatToTick(lastBeats)];
        world.pickups.push({ id: nextId(world), kind: "flower", ...place, startTick, endTick, value: heal });
      },
    };
  },
};
