import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { heroIdOfSeat, MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Fighter, RunInfo } from "../../shared/protocol/party.ts";
import { modeOf } from "../../content/catalog.ts";
import { optionsOf, overlayOfOptions } from "../../content/mode-options.ts";
import type { Award } from "../../shared/campaign/progress.ts";
import { scaleTempo } from "../../shared/time/change-tempo.ts";
import { ranksByRounds } from "../../content/ranking.ts";
import { seedOfDay, whyUnranked, type UnrankedReason } from "../../shared/protocol/runs.ts";
import type { TallierSnapshot } from "../../shared/stats/tally.ts";
import type { PartySizeState } from "../replay/party-size.ts";
import { isCustomRun } from "../replay/versions.ts";
import type { RunSetup } from "../game.ts";
import { repeatCalls } from "../sim/input-log.ts";
import type { RunState } from "../sim/simulation.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { CampaignScore, type CampaignScoreState } from "./campaign-score.ts";
import { HeroControllers } from "./hero-controllers.ts";
import { LiveRun } from "./live-run.ts";
import type { RunToRestore } from "./room-controller.ts";
import { newSeed } from "./seed.ts";
import { isAway, snapshotOfMember, type PartyMember } from "./seats.ts";
import type { StandInsSnapshot } from "./stand-ins.ts";
import type { PartySettings } from "./lobby-settings.ts";

/** The setup of a new run, on a new seed or the day's, with a hero for each of these members. */
export function setupFor(
  settings: PartySettings,
  members: readonly PartyMember[],
  tunings: readonly Tuning[],
): RunSetup {
  const { mode, difficulty, daily, level, start, options } = settings;
  const tempo = start?.practiceTempo
    ? scaleTempo(settings.tempo ?? modeOf(level ?? mode).tempo, start.practiceTempo)
    : settings.tempo;
  const seed = daily ? seedOfDay(daily) : newSeed();
  const heroIds = members.map(({ seat }) => heroIdOfSeat(seat));
  const loadouts = Object.fromEntries(
    members.flatMap(({ seat, loadout }) => (loadout ? [[heroIdOfSeat(seat), loadout]] : [])),
  );
  const rules = rulesFor(level ?? mode, difficulty, [...tunings, overlayOfOptions(mode, options)]);
  return { mode, level, startGoal: start?.goal, tempo, rules, seed, heroIds, loadouts };
}

/** What a party's run holds besides its simulation and its input log. */
export interface PartyRunSnapshot {
  readonly settings: PartySettings;
  readonly members: readonly PartyMember[];
  readonly departed: Fighter[];
  readonly fields: { kills: number; isPublic: boolean; hasBotSeat: boolean; isTuned: boolean };
  readonly tally: TallierSnapshot;
  readonly partySize: PartySizeState;
  readonly standIns: StandInsSnapshot;
  readonly campaign?: CampaignScoreState | undefined;
}

/** A party's run: who has fought in it, and whether it can be ranked. */
export class PartyRun extends LiveRun<HeroControllers> {
  /** The members who have a hero in the run, or had one when it ended. */
  private readonly members = new Set<PartyMember>();
  /** The last few players who left after playing. */
  private departed: Fighter[] = [];
  private hasBotSeat = false;
  /** Whether its rules, level or tempo differ from those of its mode's leaderboard. */
  private readonly isTuned: boolean;
  private readonly campaign: CampaignScore | undefined;

  constructor(
    readonly settings: PartySettings,
    setup: RunSetup,
    nowMs: number,
    state?: RunState,
  ) {
    const campaign = CampaignScore.for(settings);
    super((onEvent, log) => new HeroControllers({ ...setup, onEvent, log }, state), nowMs, settings.isPublic, campaign);
    this.campaign = campaign;
    this.isTuned = isCustomRun(this.driver.simulation.spec, settings.difficulty);
    this.driver.standIns.isRace = () => !this.unranked && !ranksByRounds(settings.mode);
  }

  /** Goes on from a checkpoint through the rest of the input log, yielding after each tick. The run ends up paused. */
  static *restore(
    saved: PartyRunSnapshot,
    stored: RunToRestore,
    seated: readonly PartyMember[],
    now: () => number,
  ): Generator<undefined, PartyRun> {
    const run = new PartyRun(saved.settings, stored.spec, now(), stored.state);
    const { simulation, standIns } = run.driver;
    Object.assign(run, saved.fields, { id: stored.id, departed: saved.departed });
    for (const member of saved.members) run.members.add(seated.find(({ id }) => id === member.id) ?? member);
    run.tallier.restore(saved.tally);
    run.partySize.state = saved.partySize;
    standIns.restore(saved.standIns);
    if (run.campaign && saved.campaign) run.campaign.state = saved.campaign;
    yield* repeatCalls(stored.inputs.subarray(stored.logBytes), simulation, () => standIns.count(simulation.view));
    run.log.restore(stored.storedSpec, stored.inputs);
    run.pauseAfterReplay(now());
    if (!run.result) for (const member of run.members) run.assign(member);
    return run;
  }

  snapshot(): PartyRunSnapshot {
    const { settings, departed, kills, isPublic, hasBotSeat, isTuned } = this;
    return {
      settings,
      members: Array.from(this.members, snapshotOfMember),
      departed,
      fields: { kills, isPublic, hasBotSeat, isTuned },
      tally: this.tallier.snapshot(),
      partySize: this.partySize.state,
      standIns: this.driver.standIns.snapshot(),
      campaign: this.campaign?.state,
    };
  }

  /** Applies the input that has arrived, before the run is put aside. Otherwise its player could play those ticks twice. */
  flushInput(): void {
    if (this.result) return;
    this.driver.deliverInput();
    if (this.driver.simulation.view.outcome) this.finish();
  }

  override get hasBot(): boolean {
    return this.hasBotSeat || this.driver.standIns.haveCarriedRun;
  }

  get unranked(): UnrankedReason | undefined {
    const { start } = this.settings;
    if (start) return start.practiceTempo === undefined ? "continued" : "practice";
    const reason = whyUnranked({ isPublic: this.isPublic, isTuned: this.isTuned, hasBot: this.hasBot });
    return reason === "bot" && !this.hasBotSeat ? "standIn" : reason;
  }

  get info(): RunInfo {
    const { mode, difficulty, daily, start } = this.settings;
    const awarded = (member: PartyMember): Fighter => ({
      ...this.fighterOf(member),
      award: this.awardOf(member.id, member.seat),
    });
    const fighters = this.result && [...Array.from(this.members, awarded), ...this.departed];
    const challengeCounts = this.result && this.campaign?.challengeCounts;
    const options = optionsOf(mode, this.driver.simulation.spec.rules);
    return { mode, difficulty, daily, start, options, unranked: this.unranked, fighters, challengeCounts };
  }

  /** What the member who has, or had, this seat has earned so far. */
  awardOf(memberId: number, seat: number): Award | undefined {
    const heroId = heroIdOfSeat(seat);
    const hero = this.tallier.hero(heroId);
    const standInSeconds = this.standInSeconds(heroId);
    return this.campaign?.awardOf(memberId, this.driver.simulation.view, hero && { ...hero, standInSeconds });
  }

  /** Gives a member a hero if it has none, and hands it to its player, its bot or a stand-in. A solo run has no stand-ins. */
  assign(member: PartyMember): void {
    const standIn = this.settings.kind === "coop" && isAway(member) ? "standIn" : undefined;
    this.members.add(member);
    if (member.bot ?? member.playedBy) this.hasBotSeat = true;
    else this.campaign?.noteJoin(member.id, this.driver.simulation.view);
    this.driver.assign(heroIdOfSeat(member.seat), member.bot ?? standIn, member.loadout);
  }

  dismiss(member: PartyMember): void {
    if (!this.members.delete(member)) return;
    const id = heroIdOfSeat(member.seat);
    this.campaign?.noteLeave(member.id, this.driver.simulation.view);
    this.noteStandIn(id);
    const fighter = this.fighterOf(member);
    this.driver.dismiss(id);
    const left = this.tallier.retire(id);
    if (left && Object.values(left.grades).some(Boolean))
      this.departed = [...this.departed, { ...fighter, left }].slice(-MAX_HEROES);
  }

  protected override finish(): void {
    for (const { seat } of this.members) this.noteStandIn(heroIdOfSeat(seat));
    super.finish();
  }

  /** The hero and weapon are the run's, because the member may already have chosen others for the next. */
  private fighterOf({ seat, name, bot }: PartyMember): Fighter {
    const hero = this.driver.simulation.view.heroes.find(({ id }) => id === heroIdOfSeat(seat));
    return { seat, name, bot, hero: hero?.kind, weapon: hero?.weapon };
  }

  private noteStandIn(heroId: number): void {
    const hero = this.tallier.hero(heroId);
    if (hero) hero.standInSeconds = this.standInSeconds(heroId);
  }

  private standInSeconds(heroId: number): number {
    return this.driver.standIns.ticksFought(heroId) / TICKS_PER_SECOND;
  }
}
