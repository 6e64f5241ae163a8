import { IDLE_INPUT, type HeroInput } from "../../../shared/protocol/input.ts";
import { NAMED_DIFFICULTIES, PERSONAS, type EnemyKind, type Phase } from "../../../shared/protocol/names.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { whole } from "../format.ts";
import { all, below, exactly } from "../statistics/conditions.ts";
import type { ClaimTest, DesignClaim, Evidence } from "./claim.ts";
import { shareOf } from "./sample.ts";
import { HERO_ID, playScriptedFight } from "./scripted-fight.ts";
import type { Sampler } from "./sampler.ts";

const BEATS_TO_LIVE = 8;
const MOST_STRONG = 2;
/** One run with more refutes the claim. It holds once so many have none that such runs must be rarer than this. */
const RAREST_EXCEPTION = 0.0025;
/** At this distance, in px, either side can strike at once. */
const CLOSE = 100;

/** Counts the beats that a hero lasts if it stands still and takes every hit. */
function beatsToLive(sampler: Sampler, offsets: readonly number[]): Evidence {
  const minions = offsets.map((offset) => ({ kind: "melee", offset }));
  const events = playScriptedFight(sampler.choice, sampler.rules("normal"), {
    phase: "past",
    minions,
    input: () => IDLE_INPUT,
  });
  const firstHit = events.find((event) => event.type === "hit");
  const fall = events.find((event) => event.type === "death");
  if (!firstHit || !fall) return { condition: exactly(true), measured: "the hero never falls" };
  const beats = Math.round(sampler.tempo.beatAt(fall.t) - sampler.tempo.beatAt(firstHit.t));
  return { condition: exactly(beats >= BEATS_TO_LIVE), measured: `${beats} beats from the first hit to the last` };
}

function slamThenStrike(tick: number, tempo: TempoMap): HeroInput {
  const beat = tempo.beatOf(tick);
  const action = tempo.isBeatTick(tick) && (["slam", "strike"] as const)[beat - tempo.countInBeats];
  return action ? { ...IDLE_INPUT, presses: [{ action, atMs: tempo.msAt(beat) }] } : IDLE_INPUT;
}

function finishWeak(sampler: Sampler, kind: EnemyKind, phase: Phase): Evidence {
  const rules = sampler.rules("normal");
  const events = playScriptedFight(sampler.choice, rules, {
    phase,
    minions: [{ kind, offset: CLOSE }],
    input: slamThenStrike,
  });
  const hits = events.filter((event) => event.type === "hit").filter((hit) => hit.source === HERO_ID);
  const dies = events.some((event) => event.type === "death" && event.id !== HERO_ID);
  const dealt = hits.map((hit) => `${hit.move} ${whole(hit.damage)}`).join(" + ") || "no hit";
  return {
    condition: exactly(
      dies && hits.length === 2 && hits[0]?.move === "slam" && hits.every((hit) => hit.strength === "weak"),
    ),
    measured: `${dealt} against ${whole(enemyRules(rules, kind).hp)} HP: it ${dies ? "dies" : "lives"}`,
  };
}

const FEW_ARE_STRONG: ClaimTest = {
  subject: "every persona, on easy, normal and hard",
  async measure(look) {
    const samples = NAMED_DIFFICULTIES.flatMap((difficulty) =>
      PERSONAS.map((persona) => look.sample(difficulty, persona)),
    );
    const runs = (await Promise.all(samples)).flat();
    const most = runs.reduce((highest, run) => Math.max(highest, run.mostStrong), 0);
    const exceptions = shareOf(runs, (run) => run.mostStrong > MOST_STRONG);
    return {
      condition: all([exactly(most <= MOST_STRONG), below(exceptions, RAREST_EXCEPTION)]),
      measured: `at most ${most}, on any beat of ${whole(runs.length)} runs`,
    };
  },
};

export const LEVEL1_CLAIMS: readonly DesignClaim[] = [
  {
    id: "two-strong-melee-leave-8-beats",
    modes: ["level1"],
    statement: () => "On normal, two strong melee minions leave a hero at least 8 beats to live",
    tests: (sampler) => [
      { subject: "one on each side", measure: () => beatsToLive(sampler, [-CLOSE, CLOSE]) },
      { subject: "both on one side", measure: () => beatsToLive(sampler, [CLOSE, CLOSE]) },
      { subject: "out of step", measure: () => beatsToLive(sampler, [-CLOSE, 3 * CLOSE]) },
    ],
  },
  {
    id: "slam-and-strike-kill-weak",
    modes: ["level1"],
    statement: () => "On normal, solo, with Perfect presses, a weak minion dies to one Slam and a finishing strike",
    tests: (sampler) => [
      { subject: "melee", measure: () => finishWeak(sampler, "melee", "future") },
      { subject: "ranged", measure: () => finishWeak(sampler, "ranged", "past") },
    ],
  },
  {
    id: "at-most-two-strong",
    modes: ["level1"],
    statement: () => "Solo, at most two minions are strong at once",
    tests: () => [FEW_ARE_STRONG],
  },
];
