import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { sold } from "../ability-rules.ts";

export default defineAbility({
  id: "barrier",
  order: 26,
  group: "survival",
  rules: { ...sold(30), everyBeats: rule(16, "beats", "Time to recharge after absorbing a hit", { min: 1 }) },
  guard({ impact, hero, tempo }, { everyBeats }) {
    if (hero.tick < (hero.cooldowns?.barrier ?? 0)) return false;
    hero.cooldowns = { ...hero.cooldowns, barrier: tempo.tickOf(tempo.beatOf(hero.tick) + everyBeats) };
    impact.damage = 0;
    impact.interrupts = false;
    return true;
  },
});
