import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ perRound }, { maxHp }) => [maxHp, maxHp + perRound],
  adjust(_, total, { counter }) {
    total.maxHp += counter;
  },
});
