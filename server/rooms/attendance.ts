import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { Limits } from "./limits.ts";
import type { PartyRun } from "./party-run.ts";
import { RejoinWait } from "./rejoin-wait.ts";
import { isAway, isConnected, type PartyMember, type Seats } from "./seats.ts";
import { SoloPause } from "./solo-pause.ts";

/** What attendance reads from its party, and reports to it. */
export interface AttendedParty {
  readonly seats: Seats;
  readonly underWay: PartyRun | undefined;
  leave(member: PartyMember, nowMs: number): void;
  startIfReady(nowMs: number): unknown;
  noteChange(): void;
}

export interface AttendanceSnapshot {
  /** The ids of the members for whom the room waits once it is restored. */
  readonly awaited: readonly number[];
  readonly soloWaitsFor: SoloPause["waitsFor"];
}

/** Tracks which of a party's players are there, times out those who are not, and pauses a run that must wait for them. */
export class Attendance {
  soloPause: SoloPause | undefined;
  private rejoin: RejoinWait | undefined;

  constructor(
    private readonly party: AttendedParty,
    private readonly limits: Limits,
  ) {}

  /** Whether a paused run waits for its players. Only a solo run, or one that has just been restored, is ever paused. */
  get isWaiting(): boolean {
    return this.party.underWay?.isPaused === true && this.party.seats.players.length > 0;
  }

  /** Whether the room has been restored, and still waits for its players to come back. */
  get isRejoining(): boolean {
    return this.rejoin !== undefined;
  }

  /** Call this when a run starts, or with `saved` when the room has been restored. */
  begin(run: PartyRun | undefined, nowMs: number, saved?: AttendanceSnapshot): void {
    this.rejoin = saved && new RejoinWait(saved.awaited, nowMs, this.limits);
    const waitsFor = saved && (saved.soloWaitsFor ?? "input");
    this.soloPause = run?.settings.kind === "solo" ? new SoloPause(run, waitsFor) : undefined;
  }

  snapshot(): AttendanceSnapshot {
    const awaited = this.party.seats.players.filter(
      (each) => isConnected(each) || this.rejoin?.awaited.includes(each.id),
    );
    return { awaited: awaited.map(({ id }) => id), soloWaitsFor: this.soloPause?.waitsFor };
  }

  /** A returning player's stand-in plays on until their first input comes. */
  connect(member: PartyMember, nowMs: number): void {
    member.heardMs = nowMs;
    this.setPresence(member, this.party.underWay && member.presence !== "arriving" ? "silent" : "present");
    this.checkRejoin(nowMs);
  }

  drop(member: PartyMember, nowMs: number): void {
    member.heardMs = nowMs;
    this.setPresence(member, "dropped");
  }

  noteInput(member: PartyMember, nowMs: number): void {
    member.heardMs = nowMs;
    if (this.soloPause?.noteInput(nowMs) || member.presence !== "present") this.setPresence(member, "present");
    this.checkRejoin(nowMs);
  }

  resume(member: PartyMember, nowMs: number): void {
    if (!this.party.underWay || !this.soloPause?.resume(nowMs)) return;
    member.heardMs = nowMs;
    this.setPresence(member, "present");
  }

  skipStall(stallMs: number, nowMs: number): void {
    for (const member of this.party.seats.members) member.heardMs = Math.min(nowMs, member.heardMs + stallMs);
    this.rejoin?.skipStall(stallMs);
  }

  /** Checks every time-out. Returns false once nobody is left to wait for. */
  update(nowMs: number): boolean {
    const { seats } = this.party;
    const { players } = seats;
    this.checkRejoin(nowMs);
    if (this.rejoin) return players.some(isConnected) || (players.length > 0 && !this.rejoin.hasTimedOut(nowMs));
    // A solo run whose player has gone closes with its seat still taken, and is kept in storage.
    if (this.isWaiting && players.every((member) => this.presenceAt(member, nowMs) === "gone")) return false;
    for (const member of players) this.checkTimeouts(member, nowMs);
    if (this.party.underWay?.isPaused === false) this.soloPause?.holdStep();
    return seats.players.length > 0;
  }

  private quietMs({ heardMs }: PartyMember, nowMs: number): number {
    return nowMs - Math.max(heardMs, this.soloPause?.heldUntilMs ?? heardMs);
  }

  /** The presence that a player should have by now, or `gone` once their seat is to be given up. */
  private presenceAt(member: PartyMember, nowMs: number): PartyMember["presence"] | "gone" {
    const { limits, party } = this;
    const quietMs = this.quietMs(member, nowMs);
    switch (member.presence) {
      case "present":
        return party.underWay?.isPaused === false && quietMs > limits.silenceMs ? "silent" : "present";
      case "silent":
        return party.underWay ? "silent" : "present";
      case "dropped":
        return quietMs > limits.seatHoldMs ? "gone" : "dropped";
      case "arriving":
        return quietMs > limits.arrivalMs ? "gone" : "arriving";
    }
  }

  private checkTimeouts(member: PartyMember, nowMs: number): void {
    const { party, limits } = this;
    const [quietMs, presence] = [this.quietMs(member, nowMs), this.presenceAt(member, nowMs)];
    const isLostHost = member === party.seats.host && !isConnected(member) && quietMs > limits.hostHoldMs;
    if (quietMs > limits.stepHoldMs && party.underWay?.driver.stopWaitingFor(heroIdOfSeat(member.seat)))
      party.noteChange();
    if (presence === "gone") party.leave(member, nowMs);
    else if (presence !== member.presence) this.setPresence(member, presence);
    else if (isLostHost && party.seats.migrateHost()) party.noteChange();
  }

  private checkRejoin(nowMs: number): void {
    const { party } = this;
    if (!this.rejoin?.isOver(party.seats.players, nowMs)) return;
    this.rejoin = undefined;
    for (const member of party.seats.members) member.heardMs = nowMs;
    if (!party.underWay) party.startIfReady(nowMs);
    else if (!this.soloPause) party.underWay.countIn(party.underWay.tick, nowMs);
    party.noteChange();
  }

  private setPresence(member: PartyMember, presence: PartyMember["presence"]): void {
    const { underWay } = this.party;
    member.presence = presence;
    underWay?.assign(member);
    if (underWay && isAway(member)) this.soloPause?.pause("input");
    this.party.noteChange();
  }
}
