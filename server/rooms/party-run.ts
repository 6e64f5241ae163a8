import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { heroIdOfSeat, MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Fighter, RunFacts } from "../../shared/protocol/party.ts";
import { ranksByRounds, whyUnranked, type Unranked } from "../../shared/protocol/runs.ts";
import { isTuned } from "../replay/versions.ts";
import type { RunSetup } from "../sim/simulation.ts";
import { Crew } from "./crew.ts";
import { LiveRun } from "./live-run.ts";
import { isAway, type Member } from "./seats.ts";
import type { PartySettings } from "./terms.ts";

const fighterOf = ({ seat, name, bot }: Member): Fighter => ({ seat, name, bot });

/** A party's run: who has fought in it, and whether it can be ranked. */
export class PartyRun extends LiveRun<Crew> {
  /** Those who have a hero in it, or had one when it ended. */
  private readonly members = new Set<Member>();
  /** The latest few who left after playing. */
  private departed: Fighter[] = [];
  private hasBotSeat = false;
  private readonly isTuned: boolean;

  constructor(
    readonly terms: PartySettings,
    setup: RunSetup,
    nowMs: number,
  ) {
    super(setup.rules, (onEvent, log) => new Crew({ ...setup, onEvent, log }), nowMs, terms.isPublic);
    this.isTuned = terms.mode !== "tutorial" && isTuned(terms.mode, terms.difficulty, setup.rules);
    this.players.standIns.isRace = () => !this.unranked && !ranksByRounds(terms.mode);
  }

  override get hasBot(): boolean {
    return this.hasBotSeat || this.players.standIns.haveCarriedRun;
  }

  get unranked(): Unranked | undefined {
    const reason = whyUnranked({ isPublic: this.isPublic, isTuned: this.isTuned, hasBot: this.hasBot });
    return reason === "bot" && !this.hasBotSeat ? "standIn" : reason;
  }

  get facts(): RunFacts {
    const { mode, difficulty, daily } = this.terms;
    const fighters = this.result && [...Array.from(this.members, fighterOf), ...this.departed];
    return { mode, difficulty, daily, unranked: this.unranked, fighters };
  }

  /** Gives a member a hero if it has none, and puts the right hands on its controls. Nobody stands in on a solo run. */
  assign(member: Member): void {
    const standIn = this.terms.kind === "coop" && isAway(member) ? "standIn" : undefined;
    this.members.add(member);
    this.hasBotSeat ||= (member.bot ?? member.playedBy) !== undefined;
    this.players.assign(heroIdOfSeat(member.seat), member.bot ?? standIn);
  }

  dismiss(member: Member): void {
    if (!this.members.delete(member)) return;
    const id = heroIdOfSeat(member.seat);
    this.noteStandIn(id);
    this.players.dismiss(id);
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
    if (hero) hero.standInSeconds = this.players.standIns.ticksFought(heroId) / TICKS_PER_SECOND;
  }
}
