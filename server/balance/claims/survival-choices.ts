import { overlayOfOptions } from "../../../content/mode-options.ts";
import { ARENAS } from "../../../content/modes/survival/arenas.ts";
import { DIMENSIONS, type Dimension } from "../../../shared/protocol/growth.ts";
import type { PersonaName } from "../../../shared/protocol/names.ts";
import { points } from "../format.ts";
import { above } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import { describe, meanOf, percentWon, winRateGain, type Sample } from "./sample.ts";

type Arena = (typeof ARENAS)[number];

const LEAST_COST = 0.2;
const BEST_BUILDS: Record<Arena, Dimension> = { plaza: "attack", cloister: "survival", shoals: "speed" };

const blindnessCosts = (persona: PersonaName): ClaimTest => ({
  subject: persona,
  async measure(look) {
    const [sighted, blind] = await Promise.all([
      look.sample("normal", persona),
      look.sample("normal", `${persona}+phase-blind`),
    ]);
    const cost = winRateGain(blind, sighted);
    const measured = `wins ${percentWon(blind)} against ${percentWon(sighted)}: it costs ${describe(cost, points)} points`;
    return { condition: above(cost, LEAST_COST), measured };
  },
});

function bestOutlasts(arena: Arena): ClaimTest[] {
  const best = BEST_BUILDS[arena];
  const change = overlayOfOptions("survival", { arena });
  return DIMENSIONS.filter((build) => build !== best).map((other) => ({
    subject: `${best}-only in the ${arena}`,
    async measure(look) {
      const play = (build: Dimension): Promise<Sample> => look.sample("normal", `skilled+${build}-only`, { change });
      const [own, others] = await Promise.all([play(best), play(other)]);
      const lead = meanOf(own.map(({ roundsLasted }, seed) => roundsLasted - (others[seed]?.roundsLasted ?? NaN)));
      const measured = `${describe(lead, (rounds) => rounds.toFixed(2))} rounds over ${other}-only`;
      return { condition: above(lead, 0), measured };
    },
  }));
}

/** That the choices which Survival offers, of an era and of an arena, make a difference. */
export const SURVIVAL_CHOICE_CLAIMS: readonly DesignClaim[] = [
  {
    id: "ignoring-phase-costs-20-points",
    modes: ["survival"],
    statement: () => "On normal, phase-blind costs both average and skilled over 20 points",
    tests: () => (["average", "skilled"] as const).map(blindnessCosts),
  },
  {
    id: "arenas-differ-in-best-build",
    modes: ["survival"],
    statement: () =>
      "Of skilled's -only builds, attack lasts longest in the plaza, survival in the cloister and speed in the shoals",
    tests: () => ARENAS.flatMap(bestOutlasts),
  },
];
