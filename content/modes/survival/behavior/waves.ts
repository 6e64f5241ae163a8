import type { Run } from "../../../../server/sim/state/run.ts";
import { partyFactor } from "../../../../server/sim/world/party.ts";
import { addWarning, takeDueWarnings } from "../../../../server/sim/world/spawn-warnings.ts";
import type { Phase } from "../../../../shared/protocol/names.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { Random, type RandomState } from "../../../../shared/random.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { lengthOf } from "../../../../shared/space/geometry.ts";
import { clearOfCover } from "../../../../shared/space/terrain.ts";
import { RULE_BAR_BEATS } from "../../../../shared/time/tempo-map.ts";
import { spawnChaser, type ChaserPlan } from "../../../enemies/chaser/behavior.ts";
import chaser from "../../../enemies/chaser/definition.ts";
import { AFFIXES, type ChaserAffix } from "../../../enemies/chaser/figures.ts";
import { hasChampions } from "../rounds.ts";
import { ambushPlace, countEdgeRuns, type EdgeRuns } from "./ambush.ts";
import { announceWave, drawEra, hasTimeForGroups, waveEraNow } from "./wave-eras.ts";

const SPECIAL_VARIANTS = ["black", "red", "green"] as const;
/** How far a group is scattered, and how far its middle keeps from the arena's edge, in px. */
const SCATTER = 70;
/** How many places are tried for each group. */
const TRIES = 6;
/** The furthest that a chaser heads in front of a hero, in beats. */
const LONGEST_LEAD = 3;

interface Group extends Point {
  readonly chasers: readonly { readonly at: Point; readonly plan: ChaserPlan }[];
}

/** The horde of one round. Its random stream is the round's own, so what went before does not change who comes. */
export interface WavesState {
  readonly round: number;
  readonly random: RandomState;
  /** The groups whose places are being marked, by the id of their warning. */
  readonly groups: Record<number, Group>;
  /** The chasers that the round's rate has called for and that have not come yet, with fractions. */
  owed: number;
  edgeRuns?: EdgeRuns;
  /** The era of the wave that is under way. */
  era?: Phase | undefined;
}

export const newWavesState = (seed: number, round: number): WavesState => ({
  round,
  random: new Random(seed, `round ${round}`).state,
  groups: {},
  owed: 0,
});

function drawChaser({ rules }: Run, random: Random, round: number, born: Phase): ChaserPlan {
  const own = chaser.rulesIn(rules);
  // Each sort draws its own lot, so that taking one away leaves the others where they were.
  function drawAmong<Name extends (typeof SPECIAL_VARIANTS)[number] | ChaserAffix>(
    names: readonly Name[],
  ): Name | undefined {
    const lots = names.map(() => random.next());
    return names.find(
      (name: (typeof SPECIAL_VARIANTS)[number] | ChaserAffix, index) =>
        round >= own[name].fromRound && (lots[index] ?? 1) < own[name].share,
    );
  }
  const variant = drawAmong(SPECIAL_VARIANTS) ?? "plain";
  const affix = drawAmong(AFFIXES);
  return { variant, affix, born, isChampion: false, round, lead: random.between(0, LONGEST_LEAD) };
}

/** With no `ambush`: of a few places, takes the nearest that is `spawnDistance` from every hero, or else the furthest, corners included. */
function placeGroup(
  { world, rules }: Run,
  random: Random,
  plans: readonly ChaserPlan[],
  scatter: number,
  ambush?: Point,
): Group {
  const { left, right, top, bottom } = world.terrain;
  const placeAt = (x: number, y: number): Point & { readonly clearance: number } => ({
    x,
    y,
    clearance: world.heroes.reduce((least, hero) => Math.min(least, lengthOf(hero.x - x, hero.y - y)), Infinity),
  });
  const xs = [left + SCATTER, right - SCATTER] as const;
  const ys = [top + SCATTER, bottom - SCATTER] as const;
  const tried = [];
  while (tried.length < TRIES)
    tried.push(placeAt(Math.round(random.between(...xs)), Math.round(random.between(...ys))));
  tried.sort((a, b) => a.clearance - b.clearance);
  const middle =
    ambush ??
    tried.find(({ clearance }) => clearance >= rules.survival.spawnDistance) ??
    [...tried, ...xs.flatMap((side) => ys.map((end) => placeAt(side, end)))].reduce((best, place) =>
      place.clearance > best.clearance ? place : best,
    );
  const clear = (place: Point): Point =>
    world.terrain.cover.length > 0
      ? clearOfCover(place, Math.ceil(chaser.rulesIn(rules).radius), world.terrain)
      : place;
  const { x, y } = clear(middle);
  const chasers = plans.map((plan, index) => {
    const heading = headingAt(index / plans.length);
    const away = random.between(0.5, 1) * scatter;
    return { at: clear({ x: Math.round(x + heading.x * away), y: Math.round(y + heading.y * away) }), plan };
  });
  return { x, y, chasers };
}

function warn(run: Run, state: WavesState, group: Group, born: Phase, radius: number): void {
  const { x, y } = group;
  state.groups[addWarning(run, { kind: chaser.id, born, x, y, radius }, run.rules.survival.warningBeats)] = group;
}

/** One champion of each variant comes, spread over the first three quarters of the round. */
function callChampion(run: Run, state: WavesState, elapsed: number, length: number): void {
  const variant = SPECIAL_VARIANTS.find((_, index) => elapsed === RULE_BAR_BEATS + index * Math.floor(length / 4));
  if (!variant) return;
  const random = new Random(state.random);
  const born = drawEra(run, random, state.era);
  const plan = { variant, affix: undefined, born, isChampion: true, round: state.round, lead: 1 };
  warn(run, state, placeGroup(run, random, [plan], 0), born, 2 * SCATTER);
}

/** For the whole party, in bars of four beats. */
function chasersPerBar(run: Run, round: number): number {
  const { survival, coop } = run.rules;
  const climax = hasChampions(round, run.rules) ? survival.climax : 1;
  const perBar = (survival.chasersPerBar + survival.chasersPerBarRise * (round - 1)) * climax;
  return perBar * partyFactor(run, coop.numbersPerHero);
}

function callGroups(run: Run, state: WavesState): void {
  const { survival, coop } = run.rules;
  const random = new Random(state.random);
  const most = survival.mostAlive * partyFactor(run, coop.numbersPerHero);
  state.owed = Math.min(most, state.owed + (chasersPerBar(run, state.round) * survival.groupBeats) / RULE_BAR_BEATS);
  let room = Object.values(state.groups).reduce(
    (left, { chasers }) => left - chasers.length,
    most - run.world.enemies.length,
  );
  while (state.owed >= 1) {
    const size = Math.min(survival.groupSize, Math.floor(state.owed));
    const born = drawEra(run, random, state.era);
    const plans = Array.from({ length: size }, () => drawChaser(run, random, state.round, born));
    const group = placeGroup(run, random, plans, SCATTER, ambushPlace(run, state.edgeRuns, SCATTER));
    if (room > 0) warn(run, state, group, born, SCATTER);
    state.owed -= size;
    room -= size;
  }
}

/** Called on each beat of a round. It spawns the groups whose warnings are over, and marks the places of new ones. */
export function callWaves(run: Run, state: WavesState, beat: number): void {
  const { world, tempo } = run;
  const { survival } = run.rules;
  if (!world.round) return;
  for (const { id } of takeDueWarnings(run)) {
    for (const { at, plan } of state.groups[id]?.chasers ?? []) spawnChaser(run, at, plan);
    delete state.groups[id];
  }
  state.edgeRuns = countEdgeRuns(run, state.edgeRuns);
  const startBeat = tempo.beatOf(world.round.startTick);
  const [elapsed, length] = [beat - startBeat, tempo.beatOf(world.round.endTick) - startBeat];
  state.era = waveEraNow(run, state.era);
  announceWave(run, beat, chasersPerBar(run, state.round) / RULE_BAR_BEATS);
  if (hasChampions(state.round, run.rules)) callChampion(run, state, elapsed, length);
  if (elapsed % survival.groupBeats === 0 && hasTimeForGroups(run, length - elapsed)) callGroups(run, state);
}
