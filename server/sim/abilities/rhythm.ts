import { BEATS_PER_BAR, beatToTick, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import { swingShare } from "../../../shared/hero/melee.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import type { AbilitiesOf } from "./hooks.ts";

export const RHYTHM: AbilitiesOf<"rhythm"> = {
  downbeat: (bearer, { damage }) => ({
    empower(_, { judgement }) {
      if (!judgement || judgement.grade === "miss" || judgement.beat % BEATS_PER_BAR !== 0) return 1;
      bearer.show();
      return 1 + damage;
    },
  }),

  // The grading of these two is part of the hero's own step, so that a client shows the right grade at once.
  syncopation: (bearer) => ({
    onAttack(_, { judgement }) {
      if (judgement && !Number.isInteger(judgement.beat)) bearer.glint();
    },
  }),

  metronome(bearer) {
    let shownBeat = bearer.hero.forgivenBeat;
    return {
      onStride() {
        if (shownBeat !== bearer.hero.forgivenBeat) bearer.show();
        shownBeat = bearer.hero.forgivenBeat;
      },
    };
  },

  undertow: (bearer, { share, most }) => ({
    onFlip() {
      const { hero, run } = bearer;
      const weak = bearer.foes.filter((enemy) => strengthIn(enemy, run.world.phase) === "weak");
      const limit = most * run.rules.hero.attack * hero.power;
      bearer.show();
      for (const enemy of weak) bearer.drain(enemy, Math.min(limit, enemy.maxHp * share));
    },
  }),

  stasis: (bearer, { beats, radius }) => ({
    onHold() {
      const { hero, run } = bearer;
      bearer.show(hero, radius);
      // Legs already chosen are walked to their end, so the freeze runs from the next beat.
      const untilTick = (run.world.anchor?.dueTick ?? hero.tick) + beatToTick(beats + 1);
      for (const enemy of bearer.within(hero, radius)) enemy.frozenTick = untilTick;
    },
  }),

  echo(bearer, { delayBeats, share }) {
    const { hero, run } = bearer;
    const waiting: { readonly tick: number; readonly repeat: () => void }[] = [];
    const later = (repeat: () => void): void => void waiting.push({ tick: hero.tick + beatToTick(delayBeats), repeat });
    return {
      onAttack(move, { judgement, power }) {
        if (move === "shoot" || judgement?.grade !== "perfect") return;
        const place = { x: hero.x, y: hero.y };
        const { reach } = move === "slam" ? run.rules.hero.slam : run.rules.hero.strike;
        later(() => bearer.blast(place, reach, swingShare(move, run.rules) * power * share));
      },
      onFire(volley, timing) {
        if (timing.judgement?.grade !== "perfect") return;
        later(() => {
          const enemy = bearer.nearest(volley, volley.range, []);
          const course = enemy && bearer.courseTo(enemy, volley);
          if (!course) return;
          bearer.show(volley);
          bearer.fire(volley, timing, share, course);
        });
      },
      onRoom() {
        waiting.length = 0;
      },
      onStride() {
        while (waiting[0] && waiting[0].tick <= hero.tick) {
          // One that fell due while its hero was down is lost.
          if (hero.tick - waiting[0].tick < TICKS_PER_BEAT) waiting[0].repeat();
          waiting.shift();
        }
      },
    };
  },
};
