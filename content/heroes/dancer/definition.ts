import { defineHero } from "../../../shared/content/hero.ts";
import { withSwingDamage } from "../../../shared/hero/stats.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** Plays at twice the pace, and cannot afford to be hit. */
export default defineHero({
  id: "dancer",
  order: 3,
  rules: {
    hp: rule(0.88, "×", "Health, of the usual", { min: 0.01 }),
    attack: rule(0.95, "×", "Attack, of the usual"),
    swing: rule(0.9, "×", "Damage of strikes and Slams, on top of that"),
    root: rule(0.5, "×", "How long a strike roots the dancer, of the usual"),
    halfBeatMs: rule(75, "ms", "The Good window to each side of a half-beat", { max: 250 }),
    halfBeatPower: rule(0.45, "×", "Damage of an attack on a half-beat"),
    groove: rule(2, "count", "Groove for each on-beat press"),
  },
  stats(base, own) {
    const stats = withSwingDamage(base, own.swing);
    const strike = { ...stats.strike, rootMs: base.strike.rootMs * own.root };
    return { ...stats, hp: Math.round(base.hp * own.hp), attack: base.attack * own.attack, strike };
  },
  modify(modifiers, { halfBeatMs, halfBeatPower, groove }) {
    modifiers.gradesHalfBeats = true;
    modifiers.halfBeatMs = halfBeatMs;
    modifiers.halfBeatPower = halfBeatPower;
    modifiers.groovePerPress = groove;
  },
  botHints: { strikesOnHalfBeats: true },
});
