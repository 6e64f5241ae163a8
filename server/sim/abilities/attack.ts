import { beatToTick } from "../../../shared/time/ticks.ts";
import { isOverheated } from "../../../shared/hero/status.ts";
import { orbitalAt, strikeReach } from "../../../shared/hero/traits.ts";
import { WARDEN_STAGES } from "../../../shared/protocol/expedition.ts";
import { turned } from "../../../shared/space/angles.ts";
import { isTouchableAt } from "../enemies/enemy.ts";
import type { Enemy, Volley } from "../world.ts";
import type { AbilitiesOf } from "./hooks.ts";

export const ATTACK: AbilitiesOf<"attack"> = {
  pierce: (bearer, { enemies }) => ({
    onFire(volley) {
      volley.pierces = new Array<number>(volley.count).fill(enemies);
    },
    onHit(enemy, { volley, isFirst, isFirstOnEnemy }) {
      if (volley && isFirstOnEnemy && !isFirst) bearer.glint(enemy);
    },
  }),

  ricochet: (bearer, { share, radius }) => ({
    onHit(enemy, { volley, timing, isFirst }) {
      if (!volley || !isFirst) return;
      const from = bearer.placeOf(enemy);
      const next = bearer.nearest(from, radius, [enemy]);
      const course =
        next && bearer.courseTo(next, { ...from, z: from.z + bearer.run.rules.enemies[enemy.kind].height / 2 });
      if (!course) return;
      bearer.fire(volley, timing, share, course).met[enemy.id] = 1;
      bearer.glint(from);
    },
  }),

  splitShot: (bearer, { share, turn }) => ({
    onFire(volley, timing) {
      for (const side of [-1, 1]) {
        const heading = turned(volley.dirX, volley.dirY, side * turn);
        const { x, y, z, climb } = volley;
        bearer.fire(volley, timing, share, { x, y, z, climb, dirX: heading.x, dirY: heading.y });
      }
      bearer.glint();
    },
  }),

  orbitals(bearer, { count, distance, damage, radius }) {
    const { hero, run } = bearer;
    let cutThisBeat: Enemy[] = [];
    return {
      onBeat() {
        cutThisBeat = [];
      },
      onStride() {
        const inSight = bearer.near(hero, distance + radius);
        if (inSight.length === 0) return;
        for (let blade = 0; blade < count; blade++) {
          for (const enemy of bearer.near(orbitalAt(hero, blade, run.rules), radius)) {
            if (!inSight.includes(enemy)) continue;
            if (cutThisBeat.includes(enemy)) continue;
            cutThisBeat.push(enemy);
            bearer.harm(enemy, damage);
            bearer.glint(enemy);
          }
        }
      },
    };
  },

  chainSpark: (bearer, { leaps, damage, radius }) => ({
    onHit(enemy, { isFirst, timing }) {
      if (!isFirst) return;
      const chain = [enemy];
      for (let from = bearer.placeOf(enemy); chain.length <= leaps;) {
        const next = bearer.nearest(from, radius, chain);
        if (!next) return;
        const to = bearer.placeOf(next);
        bearer.show(from, 0, to);
        bearer.harm(next, damage * timing.power);
        chain.push(next);
        from = to;
      }
    },
  }),

  ember(bearer, { beats, damage }) {
    const { hero } = bearer;
    const burning = new Set<Enemy>();
    return {
      onHit(enemy, { isFirstOnEnemy }) {
        if (!isFirstOnEnemy || enemy.hp <= 0) return;
        enemy.burnTick = hero.tick + beatToTick(beats);
        burning.add(enemy);
        bearer.glint(enemy);
      },
      onBeat() {
        for (const enemy of burning) {
          if (enemy.hp <= 0 || hero.tick > enemy.burnTick) burning.delete(enemy);
          else if (isTouchableAt(enemy, hero.tick)) bearer.harm(enemy, damage);
        }
      },
    };
  },

  lastRound(bearer, { damage, radius }) {
    let last: Volley | undefined;
    return {
      onFire(volley) {
        if (isOverheated(bearer.hero)) last = volley;
      },
      onHit(enemy, { volley, isFirst, timing }) {
        if (volley && volley === last && isFirst) bearer.blast(bearer.placeOf(enemy), radius, damage * timing.power);
      },
    };
  },

  // Each of the Warden's stages is a life of its own, so the last is not cut shorter than the others.
  executioner: (bearer, { below }) => ({
    onHit(enemy) {
      const left = enemy.hp - enemy.minHp;
      const lives = enemy.kind === "warden" ? WARDEN_STAGES : enemy.size;
      if (left <= 0 || left >= (enemy.maxHp * below) / lives) return;
      bearer.show(bearer.placeOf(enemy));
      bearer.drain(enemy, Math.ceil(left));
    },
  }),

  // Which enemies the strike reaches is shared with the client, which predicts its hits.
  wideArc: (bearer, { damage }) => ({
    empower(move) {
      if (move === "shoot" || move === "slam") return 1;
      bearer.show(bearer.hero, strikeReach(bearer.hero, bearer.run.rules));
      return 1 + damage;
    },
  }),
};
