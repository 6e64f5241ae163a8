import type { ChaserAffix, ChaserVariant } from "../../../content/enemies/chaser/figures.ts";
import { DIMENSIONS, type Dimension } from "../../../shared/protocol/growth.ts";
import type { Overlay, Rules } from "../../../shared/rules/rules.ts";
import { percent, points } from "../format.ts";
import { above } from "../statistics/conditions.ts";
import { ratioTerms } from "../statistics/mean.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, meanOf, type Sample } from "./sample.ts";

type ChaserType = Exclude<ChaserVariant, "plain"> | ChaserAffix;

const DEFEATS: Record<ChaserType, Dimension> = {
  black: "survival",
  red: "attack",
  green: "speed",
  rending: "survival",
  warded: "attack",
  sowing: "speed",
};
const CHASER_TYPES = Object.keys(DEFEATS) as ChaserType[];

/** The share of the horde that is of the type being measured. */
const SHARE = 1 / 3;
/** A won run could have lasted longer, and the last round's champions are variants, so this claim adds rounds. */
const ROUNDS = 26;
/** Rounds lasted vary less than wins do, so they take fewer runs. */
const SCALE = 0.4;

/** A horde of plain chasers, with the type `added` among them from the start. Each round keeps its usual length. */
function horde({ survival }: Rules, added?: ChaserType): Overlay {
  const { firstRoundBars, lastRoundBars, rounds } = survival;
  const barsPerRound = Math.max(0, lastRoundBars - firstRoundBars) / Math.max(1, rounds - 1);
  const arrivals = CHASER_TYPES.map((type) => [type, { fromRound: 1, share: type === added ? SHARE : 0 }] as const);
  return {
    survival: { rounds: ROUNDS, lastRoundBars: Math.round(firstRoundBars + barsPerRound * (ROUNDS - 1)) },
    enemies: { chaser: Object.fromEntries(arrivals) },
  };
}

/** The share of its rounds that a build loses to a type, as a term for each seed, so that two builds can be paired. */
async function lossTo(look: Look, rules: Rules, type: ChaserType, build: Dimension): Promise<number[]> {
  const play = (added?: ChaserType): Promise<Sample> =>
    look.sample("normal", `skilled+${build}-only`, { scale: SCALE, change: horde(rules, added) });
  const [plain, mixed] = await Promise.all([play(), play(type)]);
  return ratioTerms(
    plain.map(({ roundsLasted }, seed) => [roundsLasted - (mixed[seed]?.roundsLasted ?? NaN), roundsLasted]),
  );
}

function hurtsMost(rules: Rules, type: ChaserType): ClaimTest[] {
  const target = DEFEATS[type];
  return [target, ...DIMENSIONS.filter((build) => build !== target)].map((build) => ({
    subject: type,
    async measure(look) {
      const [own, other] = await Promise.all([lossTo(look, rules, type, target), lossTo(look, rules, type, build)]);
      if (build === target) {
        const cost = meanOf(own);
        return { condition: above(cost, 0), measured: `costs ${target}-only ${describe(cost, percent)}` };
      }
      const lead = meanOf(own.map((term, seed) => term - (other[seed] ?? NaN)));
      return { condition: above(lead, 0), measured: `${describe(lead, points)} points over ${build}-only` };
    },
  }));
}

export const COUNTER_CLAIM: DesignClaim = {
  id: "counters-hurt-their-builds-most",
  modes: ["survival"],
  statement: () =>
    "Added to a plain horde, each variant and affix costs the build that it is meant to defeat " +
    "the largest share of the rounds that it lasts",
  tests: (sampler) => CHASER_TYPES.flatMap((type) => hurtsMost(sampler.rules("normal"), type)),
};
