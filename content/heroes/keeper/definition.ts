import { defineHero } from "../../../shared/content/hero.ts";
import { withSwingDamage } from "../../../shared/hero/stats.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** Stands its ground behind a shield, and wins by turning its enemies' attacks back on them. */
export default defineHero({
  id: "keeper",
  order: 2,
  rules: {
    hp: rule(1.12, "×", "Health, of the usual", { min: 0.01 }),
    swing: rule(0.75, "×", "Damage of strikes and Slams, of the usual"),
    speed: rule(0.9, "×", "Running speed, of the usual", { min: 0.1 }),
    step: rule(0.35, "×", "Length of a parry's step, of a dash's. In the air it is a whole dash", { min: 0.05 }),
    parryMs: rule(330, "ms", "How long the shield stays up", { min: 17, max: 1000 }),
    damage: rule(0.7, "×", "Damage of a parry to the attacker, of the hero's attack"),
    staggerBeats: rule(1, "beats", "Beats that the maker of a parried blow loses, unless it is a boss"),
    energy: rule(1, "count", "Energy for a parry"),
    shelterRange: rule(170, "px", "How far behind the shield an ally is guarded"),
    shelterDamage: rule(0.6, "share", "Damage that a guarded ally takes"),
  },
  stats(base, own) {
    const { dash } = base;
    // The gun is ready as soon after a parry as after a dash.
    const recoveryMs = Math.max(0, dash.ms + dash.recoveryMs - own.parryMs);
    return {
      ...withSwingDamage(base, own.swing),
      hp: Math.round(base.hp * own.hp),
      speed: base.speed * own.speed,
      dash: { ...dash, distance: dash.distance * own.step, ms: own.parryMs, recoveryMs },
    };
  },
  modify(modifiers, { damage, staggerBeats, energy, step, shelterRange, shelterDamage }) {
    modifiers.parry = { damage, staggerBeats, energy, airFactor: 1 / step };
    modifiers.shelter = { range: shelterRange, damage: shelterDamage };
  },
  botHints: { parriesShots: true },
});
