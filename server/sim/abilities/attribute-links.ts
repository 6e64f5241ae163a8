import type { Bearer } from "./bearer.ts";
import type { AbilitiesOf, Hooks } from "./hooks.ts";

/** Shows an ability at each burst that it is adding to. */
const showOnFire = (bearer: Bearer, isAtWork: () => boolean): Hooks => ({
  onFire() {
    if (isAtWork()) bearer.glint();
  },
});

export const ATTRIBUTE_LINKS: AbilitiesOf<"attributeLinks"> = {
  heavyKeel: (bearer, { damage }) => ({
    adjust(total, own) {
      total.damage += (own.maxHp / 100) * damage;
    },
    onHit: (enemy) => bearer.glint(enemy),
  }),

  slipstream: (bearer, { shots }) => ({
    ...showOnFire(bearer, () => bearer.isMoving),
    adjust(total, own) {
      if (bearer.isMoving) total.fireRate += (own.speed / 100) * shots;
    },
  }),

  overflow(bearer, { damage, most }) {
    let charge = 0;
    return {
      onOverflow(hp) {
        charge = Math.min(most, charge + hp * damage);
      },
      empower(move) {
        if (move !== "shoot" || charge === 0) return 1;
        const factor = 1 + charge;
        charge = 0;
        bearer.glint();
        return factor;
      },
    };
  },

  triageRounds(bearer, { hits, heal }) {
    let count = 0;
    return {
      onHit(_, { move }) {
        if (move === "shoot" && ++count % hits === 0 && bearer.kit.heal(heal) < heal) bearer.glint();
      },
    };
  },

  // The thrust is part of the hero's own step, which a client predicts.
  recoilDrive: (bearer) => showOnFire(bearer, () => bearer.isMoving),

  trophyHunter(bearer, { share, perRound }) {
    let gained = 0;
    let most = perRound;
    return {
      onKill({ overkill }) {
        if (gained >= most) return;
        gained = Math.min(most, gained + overkill * share);
        bearer.count(gained);
        bearer.glint();
      },
      onRoundEnd() {
        most = gained + perRound;
      },
      adjust(total) {
        total.maxHp += Math.floor(gained);
      },
    };
  },

  blur(bearer, { shield, most }) {
    const { hero } = bearer;
    let run = 0;
    return {
      onStride(stride) {
        run += stride;
      },
      onBeat() {
        const before = hero.shield;
        hero.shield = Math.min(hero.maxHp * most, before + (run / 100) * shield);
        run = 0;
        if (hero.shield > before) bearer.glint();
      },
    };
  },

  secondPulse(bearer, { shots, fullAbove }) {
    const isFull = (): boolean => bearer.hero.hp >= bearer.hero.maxHp * fullAbove;
    return {
      ...showOnFire(bearer, isFull),
      adjust(total, own) {
        if (isFull()) total.fireRate += own.regeneration * shots;
      },
    };
  },

  jettison: (bearer, { speed }) => ({
    adjust(total) {
      total.speed += Math.round(((bearer.hero.maxHp - bearer.hero.hp) / 100) * speed);
    },
    onHurt: () => bearer.glint(),
  }),
};
