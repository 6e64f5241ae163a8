import { defineWeapon } from "../../../shared/content/weapon.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { Gun } from "../../../shared/hero/gun.ts";
import { isDown, isStunned } from "../../../shared/hero/status.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { damageInBursts, magazinePresses, rangeFactor, slowRest, withGun } from "../weapon-rules.ts";

/** It was drawn on this beat, by a press of this power. */
type Drawn = Readonly<Record<"beat" | "power", number>>;

/** In px, and px per second. */
const RADIUS = 8;
const SPEED = 1900;

function loose(gun: Gun<Drawn>, beat: number, timing: AttackTiming, factor: number): void {
  gun.state = undefined;
  gun.fire({ ...gun.aim(), count: 1, radius: RADIUS, halfHeight: RADIUS }, { ...timing, beat }, factor);
}

/** It is drawn on one beat and let go on the next. Both are graded, and the throw has their mean power. */
export default defineWeapon({
  id: "harpoon",
  order: 2,
  rules: {
    damage: damageInBursts(2.1),
    early: rule(0.25, "share", "What is left of its damage if it is let go before it is drawn"),
    pierces: rule(3, "count", "Enemies that its shot passes through"),
    range: rangeFactor(1.3),
    presses: magazinePresses(4),
  },
  stats: (base, rules) => withGun(base, rules, { ...slowRest(base), speed: SPEED }),
  modify(modifiers, { pierces }) {
    modifiers.pierces += pierces;
  },
  pull(gun: Gun<Drawn>, { beat, power, judgement }, { damage, early }) {
    const { state } = gun;
    if (!state) {
      if (!gun.isReady) return false;
      gun.state = { beat, power };
      gun.pose(gun.aim(), "prime");
    } else if (judgement) {
      const isDrawn = beat >= state.beat + 1;
      if (isDrawn && judgement.grade !== "miss") gun.context.acted(gun.hero, "release");
      loose(gun, beat, { power: (state.power + power) / 2, judgement }, isDrawn ? damage : damage * early);
    }
    return true;
  },
  step(gun, { beat, power }, { damage, early }) {
    const { hero, input, context } = gun;
    if (isDown(hero) || isStunned(hero)) gun.state = undefined;
    else if (input.firing) {
      // A harpoon that is still held slips as its beat ends, as weakly as any held fire.
      const held = { power: Math.min(power, hero.stats.gun.heldPower), judgement: undefined };
      if (gun.isPast(beat + 1)) loose(gun, beat + 1, held, damage);
    } else {
      // A tap is not graded again as it ends, or tapping would make a Miss on every beat.
      if (context.tempo.beatAtTick(hero.tick) >= beat + 0.5) gun.press();
      if (gun.state) loose(gun, beat, { power, judgement: undefined }, damage * early);
    }
  },
  botHints: ({ state }, { damage }) => ({ worth: damage / 2, button: state ? "release" : "hold", isDue: !!state }),
});
