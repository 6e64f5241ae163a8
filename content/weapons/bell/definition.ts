import { defineWeapon } from "../../../shared/content/weapon.ts";
import type { Gun } from "../../../shared/hero/gun.ts";
import { isDown } from "../../../shared/hero/status.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { damageInBursts, magazinePresses, rangeFactor, withGun } from "../weapon-rules.ts";

/** By an enemy's id, how many marks it bears. Held fire leaves a part of one. */
type Marks = Readonly<Record<string, number>>;

/** The marks cross the wire whole, so only this many enemies bear them at once. */
const MOST_MARKED = 32;
/** In px. */
const WAVE_RADIUS = 30;

const position = { x: 0, y: 0, z: 0 };

/** Its wave does little, but marks each enemy that it passes. When the phase flips, every mark strikes, even through a guard. */
export default defineWeapon({
  id: "bell",
  order: 8,
  rules: {
    damage: damageInBursts(0.85),
    toll: rule(0.9, "×", "Damage of each mark when the phase flips, as a multiple of a plain burst's"),
    marks: rule(8, "count", "The most marks that one enemy can bear", { min: 1, max: 16 }),
    pierces: rule(2, "count", "Enemies that its shot passes through"),
    range: rangeFactor(0.85),
    presses: magazinePresses(6),
  },
  stats: (base, rules) => withGun(base, rules),
  modify(modifiers, { pierces }) {
    modifiers.pierces += pierces;
  },
  pull(gun: Gun<Marks>, pull, { damage }) {
    if (!gun.isReady) return false;
    gun.fire({ ...gun.aim(), count: 1, radius: WAVE_RADIUS, halfHeight: WAVE_RADIUS }, pull, damage);
    return true;
  },
  hit(hero, { id }, { judgement }, { marks }) {
    const state = hero.weaponState ?? {};
    if (judgement?.grade === "miss" || (!(id in state) && Object.keys(state).length >= MOST_MARKED)) return;
    const count = (state[id] ?? 0) + (judgement ? 1 : hero.stats.gun.heldPower);
    hero.weaponState = { ...state, [id]: Math.min(marks, Math.round(count * 100) / 100) };
  },
  resolve(hero, marks, combat, { toll }) {
    const { tick } = hero;
    const isFlip = tick === combat.flipTick && !isDown(hero);
    if (!isFlip && !combat.tempo.isBeatTick(tick)) return;
    const marked = combat.enemies.filter(({ id }) => id in marks);
    if (!isFlip) {
      if (marked.length === Object.keys(marks).length) return;
      hero.weaponState =
        marked.length > 0 ? Object.fromEntries(marked.map(({ id }) => [id, marks[id] ?? 0])) : undefined;
      return;
    }
    hero.weaponState = undefined;
    combat.emit({ type: "act", t: tickToMs(tick), id: hero.id, act: "release" });
    marked.forEach((enemy, index) => {
      if (!combat.locate(enemy, tick, position)) return;
      const timing = { power: (marks[enemy.id] ?? 0) * toll, judgement: undefined };
      const share = hero.shots * hero.stats.gun.damage * timing.power;
      combat.hitEnemy(hero, enemy, {
        move: "shoot",
        share,
        timing,
        volley: undefined,
        isFirstOnEnemy: true,
        isFirst: index === 0,
      });
    });
  },
  botHints: ({ state }, { damage, toll }) => ({ worth: damage + toll, anchors: state && "lose" }),
});
