import { Takings } from "../growth/takings.ts";
import { partyFactor } from "../hero/party.ts";
import type { AbilitiesOf } from "./hooks.ts";

export const ECONOMY: AbilitiesOf<"economy"> = {
  interest: (bearer, { gold, share }) => ({
    onRoundEnd() {
      bearer.hero.gold += gold + Math.floor(Math.max(0, bearer.hero.gold) * share);
      bearer.show();
    },
  }),

  // The discount is part of every price, which the screen and the server work out alike.
  haggler: (bearer) => ({ onRoundEnd: () => bearer.show() }),

  bounty(bearer, { share }) {
    const takings = new Takings();
    return {
      onKill({ strength }) {
        const { hero, run } = bearer;
        if (strength !== "weak") return;
        // Each hero of a party makes only its share of the kills.
        const kills = partyFactor(run, run.rules.coop.numbersPerHero) / run.world.heroes.length;
        hero.gold += takings.add((run.rules.survival.killGold * share) / kills);
        bearer.glint();
      },
    };
  },
};
