import { beatToTick, LONG_AGO } from "../../../shared/time/ticks.ts";
import { isAirborne } from "../../../shared/hero/status.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import type { AbilitiesOf } from "./hooks.ts";

/** The cosine of the sharpest turn that still counts as running straight. */
const STRAIGHT = 0.7;

export const SPEED: AbilitiesOf<"speed"> = {
  // The second dash is part of the hero's own step, which a client predicts.
  doubleDash: (bearer) => ({
    onAct(act) {
      const { hero, run } = bearer;
      if (act === "dash" && hero.dashBeat - hero.priorDashBeat < run.rules.hero.dash.cooldownBeats) bearer.show();
    },
  }),

  longStride(bearer, { speed, beats }) {
    const { hero, kit } = bearer;
    let [headingX, headingY, sinceTick] = [0, 0, hero.tick];
    return {
      onStride() {
        const pace = lengthOf(kit.driftX, kit.driftY);
        const [x, y] = pace > 0 ? [kit.driftX / pace, kit.driftY / pace] : [0, 0];
        if (x * headingX + y * headingY < STRAIGHT) sinceTick = hero.tick;
        [headingX, headingY] = [x, y];
      },
      adjust(total) {
        const share = Math.min(1, (hero.tick - sinceTick) / beatToTick(beats));
        total.speed += Math.round(speed * share);
        if (share === 1) bearer.glint();
      },
    };
  },

  frostWake: (bearer, { beats, damage, radius }) => ({
    onBeat() {
      const { hero } = bearer;
      const passed = bearer.isMoving ? bearer.within(hero, radius) : [];
      for (const enemy of passed) enemy.chillTick = hero.tick + beatToTick(beats) + 1;
      if (passed.length > 0) bearer.blast(hero, radius, damage);
    },
  }),

  tailwind(bearer, { speed, beats }) {
    let untilTick = LONG_AGO;
    return {
      onAct(act) {
        if (act !== "reload") return;
        untilTick = bearer.hero.tick + beatToTick(beats);
        bearer.show();
      },
      adjust(total) {
        if (bearer.hero.tick < untilTick) total.speed += speed;
      },
    };
  },

  // The longer jump is part of the hero's own step.
  updraft(bearer, { distance, damage, radius }) {
    const { hero, run } = bearer;
    let wasAirborne = false;
    return {
      onStride() {
        const hasLanded = wasAirborne && !isAirborne(hero, run.rules);
        wasAirborne = isAirborne(hero, run.rules);
        if (!hasLanded) return;
        for (const enemy of bearer.within(hero, radius)) bearer.shove(enemy, distance);
        bearer.blast(hero, radius, damage);
      },
    };
  },
};
