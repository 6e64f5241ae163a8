import { randomInt } from "node:crypto";
import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { heroIdOfSeat, type Difficulty, type PersonaName, type RunMode } from "../../shared/protocol/names.ts";
import type { PartyCommand } from "../../shared/protocol/party.ts";
import { seedOfDay } from "../../shared/protocol/runs.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { hashOfToken } from "./codes.ts";
import { Crew } from "./crew.ts";
import { dayFor } from "./daily.ts";
import type { Limits } from "./limits.ts";
import { LiveRun } from "./live-run.ts";
import { isAway, isConnected, Seats, type Member } from "./seats.ts";
import type { Show } from "./show.ts";

/** In hashed tokens, two for each player. It bounds the memory of a room whose host removes without end. */
const MAX_REMOVED = 2000;

export interface PartySettings {
  readonly kind: "solo" | "coop";
  readonly mode: RunMode;
  readonly difficulty: Difficulty;
  readonly isPublic: boolean;
  readonly daily?: string | undefined;
}

/** Players and their runs: the lobby, the ready check, pauses, stand-ins and rematches. */
export class Party implements Show {
  readonly seats = new Seats();
  run: LiveRun<Crew> | undefined;
  /** Told of each change that `describe` would show, and of a player whom the host has removed. */
  onChange: (removed?: Member) => void = () => undefined;
  /** The server is stopping, so no further run starts. */
  isWindingUp = false;
  /** The hashed guest and seat tokens of the players whom the host has removed. */
  readonly removed = new Set<string>();
  private runNumber = 0;
  /** Whether a solo player's next run is listed. */
  private listsNextRun: boolean;
  /** The pause is for an absent player, and ends by itself when they are back. */
  private isWaiting = false;

  constructor(
    private settings: PartySettings,
    private readonly tunings: readonly Tuning[],
    private readonly limits: Limits,
  ) {
    this.listsNextRun = settings.isPublic;
  }

  describe(): ReturnType<Show["describe"]> {
    const { settings, seats, runNumber } = this;
    return {
      ...settings,
      status: this.run?.status ?? "lobby",
      hostSeat: seats.host?.seat,
      seats: seats.view,
      runNumber,
    };
  }

  /** The seat that the token holds, or else a new one. Returns undefined when there is none. */
  admit(name: string, token: string | undefined, nowMs: number): Member | undefined {
    const isTaken = this.settings.kind === "solo" && this.seats.members.length > 0;
    const member = this.seats.holding(token) ?? (isTaken ? undefined : this.seats.take(name, undefined, nowMs));
    if (member) member.acceptsPublic ??= this.settings.isPublic;
    this.onChange();
    return member;
  }

  /** A returning player's stand-in plays on until their first input comes. */
  connect(member: Member, nowMs: number): void {
    member.heardMs = nowMs;
    this.mark(member, this.underWay && member.presence !== "arriving" ? "silent" : "present", nowMs);
  }

  drop(member: Member, nowMs: number): void {
    member.heardMs = nowMs;
    member.ready = false;
    this.mark(member, "dropped", nowMs);
    this.startIfReady(nowMs);
  }

  leave(member: Member, nowMs: number): void {
    this.seats.release(member);
    this.underWay?.players.dismiss(heroIdOfSeat(member.seat));
    this.startIfReady(nowMs);
    this.onChange();
  }

  receive(member: Member, batch: InputBatch, nowMs: number): void {
    const run = this.underWay;
    if (!run || batch.runNumber !== this.runNumber % 256) return;
    member.heardMs = nowMs;
    if (member.presence !== "present") this.mark(member, "present", nowMs);
    run.players.receive(heroIdOfSeat(member.seat), batch, run.songTick(nowMs));
  }

  /** A command that this player may not give, or not now, changes nothing. */
  command(member: Member, command: PartyCommand, nowMs: number): void {
    const run = this.underWay;
    const isHost = member === this.seats.host;
    const isSolo = this.settings.kind === "solo";
    if (command.type === "ready" && run?.status !== "playing") {
      member.ready = command.ready;
      member.acceptsPublic ||= this.settings.isPublic;
      this.startIfReady(nowMs);
    } else if (command.type === "configure" && isHost) this.configure(command);
    else if (command.type === "rename") member.name = command.name;
    else if (command.type === "addBot" && isHost && !isSolo) this.addBot(command.persona, nowMs);
    else if (command.type === "remove" && isHost) this.remove(this.seats.at(command.seat), nowMs);
    else if (command.type === "pause" && isSolo && run) [run.isPaused, this.isWaiting] = [true, false];
    else if (command.type === "resume") this.resume(member, nowMs);
    else if (command.type === "skipLesson" && this.settings.mode === "tutorial")
      run?.players.simulation.command(command);
    this.onChange();
  }

  choose({ seat }: Member, choice: Choice): ChoiceRefusal | undefined {
    return this.run ? this.run.players.choose(heroIdOfSeat(seat), choice) : "notNow";
  }

  tend(nowMs: number): boolean {
    const { seats, limits } = this;
    for (const member of seats.players) {
      const quietMs = nowMs - member.heardMs;
      if (quietMs > limits.stepHoldMs) this.underWay?.players.stopWaitingFor(heroIdOfSeat(member.seat));
      if (member.presence === "present") {
        if (this.run?.status === "playing" && quietMs > limits.silenceMs) this.mark(member, "silent", nowMs);
      } else if (member.presence === "silent") {
        if (!this.underWay) this.mark(member, "present", nowMs);
      } else if (quietMs > (member.presence === "dropped" ? limits.seatHoldMs : limits.arrivalMs)) {
        this.leave(member, nowMs);
      } else if (member === seats.host && quietMs > limits.hostHoldMs && seats.players.some(isConnected)) {
        seats.handOver();
        this.onChange();
      }
    }
    return seats.players.length > 0;
  }

  private get underWay(): LiveRun<Crew> | undefined {
    return this.run?.result ? undefined : this.run;
  }

  private mark(member: Member, presence: Member["presence"], nowMs: number): void {
    member.presence = presence;
    const run = this.underWay;
    if (this.settings.kind === "coop") this.assign(member);
    else if (run?.status === "playing" && isAway(member)) run.isPaused = this.isWaiting = true;
    else if (this.isWaiting && !isAway(member)) this.resume(member, nowMs);
    this.onChange();
  }

  private assign(member: Member): void {
    this.underWay?.players.assign(heroIdOfSeat(member.seat), member.bot ?? (isAway(member) ? "standIn" : undefined));
  }

  private resume(member: Member, nowMs: number): void {
    const run = this.underWay;
    if (!run?.isPaused) return;
    run.countIn(Math.max(run.players.lastInputTick, run.players.simulation.view.heroes[0]?.tick ?? 0), nowMs);
    this.isWaiting = false;
    member.presence = "present";
    member.heardMs = nowMs;
  }

  /** A change of mode, difficulty or seed waits for the end of a run. That, or going public, asks everyone again. */
  private configure(change: Extract<PartyCommand, { type: "configure" }>): void {
    const before = this.settings;
    const { mode = before.mode, difficulty = before.difficulty } = this.underWay ? before : change;
    this.listsNextRun = change.isPublic ?? this.listsNextRun;
    const isPublic = mode !== "tutorial" && (change.isPublic ?? before.isPublic) && (before.isPublic || !this.run);
    const daily = this.underWay ? before.daily : dayFor(mode, change.daily ?? before.daily !== undefined);
    this.settings = { kind: before.kind, mode, difficulty, isPublic, daily };
    if (this.underWay) this.underWay.isPublic = isPublic;
    const isSameRun = mode === before.mode && difficulty === before.difficulty && daily === before.daily;
    if (isSameRun && (before.isPublic || !isPublic)) return;
    for (const player of this.seats.players) player.ready = false;
  }

  private addBot(persona: PersonaName, nowMs: number): void {
    const member = this.seats.take("", persona, nowMs);
    if (member) this.assign(member);
  }

  private remove(member: Member | undefined, nowMs: number): void {
    if (!member || member === this.seats.host) return;
    for (const token of member.bot ? [] : [member.token, member.guestToken])
      if (token !== undefined && this.removed.size < MAX_REMOVED) this.removed.add(hashOfToken(token));
    this.leave(member, nowMs);
    this.onChange(member);
  }

  private startIfReady(nowMs: number): void {
    if (this.isWindingUp) return;
    const asked = this.seats.players.filter(isConnected);
    if (this.run?.status === "playing" || asked.length === 0 || !asked.every((player) => player.ready)) return;
    const { kind, mode, difficulty } = this.settings;
    const daily = dayFor(mode, this.settings.daily !== undefined);
    // A player who joined a private lobby, and whose link was down when it went public, has not agreed to that.
    const isAgreed = this.settings.isPublic && this.seats.players.every(({ acceptsPublic }) => acceptsPublic);
    const isPublic = kind === "solo" ? this.listsNextRun && mode !== "tutorial" : isAgreed;
    this.settings = { ...this.settings, daily, isPublic };
    const seed = daily ? seedOfDay(daily) : randomInt(2 ** 31);
    const cast = this.seats.members.filter((member) => member.presence !== "arriving");
    const rules = rulesFor(mode, difficulty, this.tunings);
    const setup = { mode, rules, seed, heroIds: cast.map(({ seat }) => heroIdOfSeat(seat)) };
    this.run = new LiveRun(rules, (onEvent, log) => new Crew({ ...setup, onEvent, log }), nowMs, isPublic);
    this.runNumber++;
    this.isWaiting = false;
    for (const player of asked) Object.assign(player, { ready: false, presence: "present", heardMs: nowMs });
    for (const member of cast) this.assign(member);
  }
}
