import { defineAbility } from "../../../shared/content/ability.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { link } from "../ability-rules.ts";

export default defineAbility({
  id: "trophyHunter",
  order: 12,
  group: "attributeLinks",
  rules: {
    ...link("damage", "maxHp", 22),
    share: rule(0.08, "share", "Max HP gained, of overkill"),
    perRound: rule(45, "HP", "The most gained in a round"),
  },
});
