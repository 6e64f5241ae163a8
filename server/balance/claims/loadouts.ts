import { CATALOG, HEROES, OFFERED_MODES, WEAPONS } from "../../../content/catalog.ts";
import type { Loadout } from "../../../shared/content/catalog.ts";
import type { Mode } from "../../../shared/protocol/names.ts";
import { percent, points } from "../format.ts";
import { above, any, between } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, percentWon, unpairedGain, valueOf, winRateGain, winRateOf, type Sample } from "./sample.ts";

const MOST_APART = 0.15;
const PAIR_WINS = [0.25, 0.95] as const;
/** Every mode is played for one claim of Level 1, whose budget is made for its own short runs. */
const EVERY_MODE_SCALE = 0.25;

const USUAL = CATALOG.defaultLoadout;

interface Alternative {
  readonly id: string;
  readonly loadout: Loadout;
}

/** Each other hero with the default weapon, and each other weapon with the default hero. */
const ALTERNATIVES: readonly Alternative[] = [
  ...HEROES.ids.filter((id) => id !== USUAL.hero).map((id) => ({ id, loadout: { ...USUAL, hero: id } })),
  ...WEAPONS.ids.filter((id) => id !== USUAL.weapon).map((id) => ({ id, loadout: { ...USUAL, weapon: id } })),
];

const play = (look: Look, loadout: Loadout): Promise<Sample> => look.sample("normal", "average", { loadout });

const matchesDefault = ({ id, loadout }: Alternative): ClaimTest => ({
  subject: id,
  async measure(look) {
    const [usual, own] = await Promise.all([play(look, USUAL), play(look, loadout)]);
    const gain = winRateGain(usual, own);
    const measured = `${percentWon(own)} against ${percentWon(usual)}: ${describe(gain, points)} points`;
    return { condition: between(gain, -MOST_APART, MOST_APART), measured };
  },
});

const isPlayable = (hero: string, weapon: string): ClaimTest => ({
  subject: hero,
  async measure(look) {
    const rate = winRateOf(await play(look, { hero, weapon }));
    const severity = Math.abs(valueOf(rate) - (PAIR_WINS[0] + PAIR_WINS[1]) / 2);
    return { condition: between(rate, ...PAIR_WINS), measured: `${weapon} ${describe(rate, percent)}`, severity };
  },
});

interface ModeSample {
  readonly mode: Mode;
  readonly sample: Sample;
}

const playEveryMode = (look: Look, loadout: Loadout): Promise<ModeSample[]> =>
  Promise.all(
    OFFERED_MODES.map(async (mode) => ({
      mode,
      sample: await look.sample("normal", "average", { mode, loadout, scale: EVERY_MODE_SCALE }),
    })),
  );

const bestOf = (played: readonly ModeSample[]): ModeSample =>
  played.reduce((best, next) => (valueOf(winRateOf(next.sample)) > valueOf(winRateOf(best.sample)) ? next : best));

const hasAnotherBestMode = ({ id, loadout }: Alternative): ClaimTest => ({
  subject: id,
  async measure(look) {
    const [usual, own] = await Promise.all([playEveryMode(look, USUAL), playEveryMode(look, loadout)]);
    const usualBest = bestOf(usual).mode;
    const there = own.find(({ mode }) => mode === usualBest)?.sample ?? [];
    const others = own.filter(({ mode }) => mode !== usualBest);
    const best = bestOf(others);
    return {
      condition: any(others.map(({ sample }) => above(unpairedGain(there, sample), 0))),
      measured: `${percentWon(best.sample)} in ${best.mode}, and ${percentWon(there)} in ${usualBest}`,
    };
  },
});

export const LOADOUT_CLAIMS: readonly DesignClaim[] = [
  {
    id: "loadouts-match-default",
    isAbout: ({ id }) => OFFERED_MODES.includes(id),
    statement: () => "On normal, average wins within 15 points of the default with each hero and each weapon",
    tests: () => ALTERNATIVES.map(matchesDefault),
  },
  {
    id: "every-pair-is-playable",
    modes: ["level1"],
    statement: () => "On normal, average wins 25% to 95% with each pair of a hero and a weapon",
    tests: () => HEROES.ids.flatMap((hero) => WEAPONS.ids.map((weapon) => isPlayable(hero, weapon))),
  },
  {
    id: "loadouts-differ",
    modes: ["level1"],
    statement: () => "On normal, each hero and weapon wins measurably more in another mode than in the default's best",
    tests: () => ALTERNATIVES.map(hasAnotherBestMode),
  },
];
