import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { heroIdOfSeat, MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Fighter, RunInfo } from "../../shared/protocol/party.ts";
import { ranksByRounds } from "../../content/ranking.ts";
import { whyUnranked, type UnrankedReason } from "../../shared/protocol/runs.ts";
import { isCustomRun } from "../replay/versions.ts";
import type { RunSetup } from "../game.ts";
import { HeroControllers } from "./hero-controllers.ts";
import { LiveRun } from "./live-run.ts";
import { isAway, type PartyMember } from "./seats.ts";
import type { PartySettings } from "./lobby-settings.ts";

const fighterOf = ({ seat, name, bot }: PartyMember): Fighter => ({ seat, name, bot });

/** A party's run: who has fought in it, and whether it can be ranked. */
export class PartyRun extends LiveRun<HeroControllers> {
  /** The members who have a hero in the run, or had one when it ended. */
  private readonly members = new Set<PartyMember>();
  /** The last few players who left after playing. */
  private departed: Fighter[] = [];
  private hasBotSeat = false;
  /** Whether its rules, level, tempo or loadouts differ from those of its mode's leaderboard. */
  private isTuned: boolean;

  constructor(
    readonly settings: PartySettings,
    setup: RunSetup,
    nowMs: number,
  ) {
    super((onEvent, log) => new HeroControllers({ ...setup, onEvent, log }), nowMs, settings.isPublic);
    this.isTuned = isCustomRun(this.driver.simulation.spec, settings.difficulty);
    this.driver.standIns.isRace = () => !this.unranked && !ranksByRounds(settings.mode);
  }

  override get hasBot(): boolean {
    return this.hasBotSeat || this.driver.standIns.haveCarriedRun;
  }

  get unranked(): UnrankedReason | undefined {
    const reason = whyUnranked({ isPublic: this.isPublic, isTuned: this.isTuned, hasBot: this.hasBot });
    return reason === "bot" && !this.hasBotSeat ? "standIn" : reason;
  }

  get info(): RunInfo {
    const { mode, difficulty, daily } = this.settings;
    const fighters = this.result && [...Array.from(this.members, fighterOf), ...this.departed];
    return { mode, difficulty, daily, unranked: this.unranked, fighters };
  }

  /** Gives a member a hero if it has none, and hands it to its player, its bot or a stand-in. A solo run has no stand-ins. */
  assign(member: PartyMember): void {
    const standIn = this.settings.kind === "coop" && isAway(member) ? "standIn" : undefined;
    this.members.add(member);
    this.hasBotSeat ||= (member.bot ?? member.playedBy) !== undefined;
    this.isTuned ||= member.loadout !== undefined;
    this.driver.assign(heroIdOfSeat(member.seat), member.bot ?? standIn, member.loadout);
  }

  dismiss(member: PartyMember): void {
    if (!this.members.delete(member)) return;
    const id = heroIdOfSeat(member.seat);
    this.noteStandIn(id);
    this.driver.dismiss(id);
    const left = this.tallier.retire(id);
    if (left && Object.values(left.grades).some(Boolean))
      this.departed = [...this.departed, { ...fighterOf(member), left }].slice(-MAX_HEROES);
  }

  protected override finish(): void {
    for (const { seat } of this.members) this.noteStandIn(heroIdOfSeat(seat));
    super.finish();
  }

  private noteStandIn(heroId: number): void {
    const hero = this.tallier.hero(heroId);
    if (hero) hero.standInSeconds = this.driver.standIns.ticksFought(heroId) / TICKS_PER_SECOND;
  }
}
