import { defineHero } from "../../../shared/content/hero.ts";
import { rule } from "../../../shared/rules/spec.ts";

/** Does not wait for the phase to flip, but brings a little of the other era to the enemy. */
export default defineHero({
  id: "clockmaker",
  order: 4,
  rules: {
    attack: rule(0.95, "×", "Attack, of the usual"),
    cost: rule(3, "count", "Energy that a field spends"),
    radius: rule(200, "px", "Radius of a field", { max: 600 }),
    fieldBeats: rule(8, "beats", "How long a field lasts", { min: 1 }),
    windBeats: rule(8, "beats", "Time in which one energy comes by itself", { min: 1 }),
  },
  stats: (base, own) => ({ ...base, attack: base.attack * own.attack }),
  modify(modifiers, { cost, radius, fieldBeats, windBeats }) {
    modifiers.field = { cost, radius, beats: fieldBeats, windBeats };
  },
  botHints: { dropsFieldOn: { horde: 2, few: 1 } },
});
