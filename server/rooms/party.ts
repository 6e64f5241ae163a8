import { randomInt } from "node:crypto";
import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { heroIdOfSeat, type PersonaName } from "../../shared/protocol/names.ts";
import { votersAmong, type PartyCommand } from "../../shared/protocol/party.ts";
import { seedOfDay, type UnrankedReason } from "../../shared/protocol/runs.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import type { Limits } from "./limits.ts";
import { customLoadout, isOverloaded } from "./custom-run.ts";
import { PartyRun } from "./party-run.ts";
import { isAway, isConnected, Seats, type SeatClaim, type PartyMember } from "./seats.ts";
import type { RoomController } from "./room-controller.ts";
import { SoloPause } from "./solo-pause.ts";
import { isPractice, LobbySettings, type PartySettings } from "./lobby-settings.ts";

/** Controls a room of players: the lobby, the ready check, who is away, and rematches. */
export class Party implements RoomController {
  readonly seats = new Seats();
  run: PartyRun | undefined;
  /** Called on each change that `describe` would show. `removed` is a player whom the host has just removed. */
  onChange: (removed?: PartyMember) => void = () => undefined;
  /** The server is stopping, so no further run starts. */
  isDraining = false;
  private readonly settings: LobbySettings;
  private runNumber = 0;
  private isLobbyOpen = true;
  private soloPause: SoloPause | undefined;
  private publishedUnranked: UnrankedReason | undefined;

  constructor(
    settings: PartySettings,
    private readonly tunings: readonly Tuning[],
    private readonly limits: Limits,
  ) {
    this.settings = new LobbySettings(settings);
  }

  /** Whether this is a solo run that is paused. */
  get isWaiting(): boolean {
    return this.run?.status === "paused" && !this.isDraining;
  }

  /** Whether the room plays a level or a tempo that a client chose. */
  get isCustom(): boolean {
    return (this.settings.next.level ?? this.settings.next.tempo) !== undefined;
  }

  /** Whether a client's level has put more in play than a room may simulate. */
  get isOverloaded(): boolean {
    const run = this.underWay;
    return run?.settings.level !== undefined && isOverloaded(run.driver.simulation.view);
  }

  /** When the player left, if this is a solo run that has waited longer than a seat is held. */
  leftAtMs(nowMs: number): number | undefined {
    const { presence, heardMs = nowMs } = this.seats.host ?? {};
    return this.isWaiting && presence === "dropped" && nowMs - heardMs > this.limits.seatHoldMs ? heardMs : undefined;
  }

  describe(): ReturnType<RoomController["describe"]> {
    const { settings, seats, run, runNumber, isLobbyOpen } = this;
    const { kind, mode, difficulty, daily } = this.underWay?.settings ?? settings.next;
    return {
      kind,
      mode,
      difficulty,
      daily,
      isPublic: settings.next.isPublic,
      status: run?.status ?? "lobby",
      isLobbyOpen,
      run: run?.info,
      hostSeat: seats.host?.seat,
      seats: seats.view,
      runNumber,
    };
  }

  /** Returns the seat that the claim already holds, or else a new seat. Returns undefined if the room is full. */
  admit(name: string, claim: SeatClaim, nowMs: number): PartyMember | undefined {
    const { seats } = this;
    const { kind, isPublic } = this.settings.next;
    const known = seats.heldBy(claim) ?? seats.keptFor(claim);
    const member = known ?? (kind === "solo" && seats.host ? undefined : seats.take(name, undefined, nowMs));
    if (!member) return undefined;
    if (!known)
      Object.assign(member, {
        loadout: customLoadout(claim),
        acceptsPublic: isPublic,
        isNew: this.run?.status === "ended" || undefined,
      });
    seats.noteClaim(member, claim, nowMs);
    this.onChange();
    return member;
  }

  /** A returning player's stand-in plays on until their first input comes. */
  connect(member: PartyMember, nowMs: number): void {
    member.heardMs = nowMs;
    this.setPresence(member, this.underWay && member.presence !== "arriving" ? "silent" : "present");
  }

  drop(member: PartyMember, nowMs: number): void {
    member.heardMs = nowMs;
    member.ready = false;
    this.setPresence(member, "dropped");
    this.startIfReady(nowMs);
  }

  leave(member: PartyMember, nowMs: number): void {
    this.seats.release(member);
    this.underWay?.dismiss(member);
    this.startIfReady(nowMs);
    this.onChange();
  }

  receive(member: PartyMember, batch: InputBatch, nowMs: number): void {
    const run = this.underWay;
    if (!run || batch.runNumber !== this.runNumber % 256) return;
    member.heardMs = nowMs;
    if (this.soloPause?.noteInput(nowMs) || member.presence !== "present") this.setPresence(member, "present");
    run.driver.receive(heroIdOfSeat(member.seat), batch, run.songTick(nowMs));
  }

  /** A command that this player may not give, or not now, changes nothing. */
  command(member: PartyMember, command: PartyCommand, nowMs: number): void {
    const run = this.underWay;
    const isHost = member === this.seats.host;
    const isCoop = this.settings.next.kind === "coop";
    if (command.type === "ready" && run?.status !== "playing") {
      member.ready = command.ready;
      member.acceptsPublic ||= this.settings.next.isPublic;
      if (this.startIfReady(nowMs) && command.awaitsInput) this.soloPause?.awaitFirstInput(nowMs);
    } else if (command.type === "configure" && isHost) this.configure(command);
    else if (command.type === "openLobby" && isCoop && !run) this.isLobbyOpen = true;
    else if (command.type === "rename") member.name = command.name;
    else if (command.type === "addBot" && isHost && isCoop) this.addBot(command.persona, nowMs);
    else if (command.type === "remove" && isHost) this.remove(this.seats.at(command.seat), nowMs);
    else if (command.type === "pause" && run) this.soloPause?.pause("resume");
    else if (command.type === "resume") this.resume(member, nowMs);
    else if (command.type === "skipLesson" && run && isPractice(run.settings)) run.driver.simulation.command(command);
    this.onChange();
  }

  choose(member: PartyMember, choice: Choice, nowMs: number): ChoiceRefusal | undefined {
    const refusal = this.run ? this.run.driver.choose(heroIdOfSeat(member.seat), choice) : "notNow";
    if (!refusal && choice.type === "ready" && choice.ready) this.resume(member, nowMs);
    return refusal;
  }

  update(nowMs: number): boolean {
    for (const member of this.seats.players) this.checkTimeouts(member, nowMs);
    if (this.run?.status === "playing") this.soloPause?.holdStep();
    if (this.run?.unranked !== this.publishedUnranked) this.onChange();
    this.publishedUnranked = this.run?.unranked;
    return this.seats.players.length > 0;
  }

  private get underWay(): PartyRun | undefined {
    return this.run?.result ? undefined : this.run;
  }

  private checkTimeouts(member: PartyMember, nowMs: number): void {
    const { seats, limits } = this;
    const quietMs = nowMs - Math.max(member.heardMs, this.soloPause?.heldUntilMs ?? 0);
    const holdMs = this.isWaiting ? limits.soloWaitMs : limits.seatHoldMs;
    if (quietMs > limits.stepHoldMs) this.underWay?.driver.stopWaitingFor(heroIdOfSeat(member.seat));
    if (member.presence === "present") {
      if (this.run?.status === "playing" && quietMs > limits.silenceMs) this.setPresence(member, "silent");
    } else if (member.presence === "silent") {
      if (!this.underWay) this.setPresence(member, "present");
    } else if (quietMs > (member.presence === "dropped" ? holdMs : limits.arrivalMs)) {
      this.leave(member, nowMs);
    } else if (member === seats.host && quietMs > limits.hostHoldMs && seats.players.some(isConnected)) {
      seats.migrateHost();
      this.onChange();
    }
  }

  private setPresence(member: PartyMember, presence: PartyMember["presence"]): void {
    member.presence = presence;
    this.underWay?.assign(member);
    if (this.underWay && isAway(member)) this.soloPause?.pause("input");
    this.onChange();
  }

  private resume(member: PartyMember, nowMs: number): void {
    if (!this.underWay || !this.soloPause?.resume(nowMs)) return;
    member.heardMs = nowMs;
    this.setPresence(member, "present");
  }

  private configure(change: Extract<PartyCommand, { type: "configure" }>): void {
    const wasPublic = this.settings.next.isPublic;
    if (this.settings.change(change, this.isLobbyOpen)) for (const player of this.seats.players) player.ready = false;
    const { isPublic } = this.settings.next;
    if (this.underWay) this.underWay.isPublic = isPublic;
    // Strangers must not see the results of the private run before.
    else if (isPublic && !wasPublic && !this.run?.isPublic) this.run = undefined;
  }

  private addBot(persona: PersonaName, nowMs: number): void {
    const member = this.seats.take("", persona, nowMs);
    if (!member) return;
    if (this.run?.status === "ended") member.isNew = true;
    this.underWay?.assign(member);
  }

  private remove(member: PartyMember | undefined, nowMs: number): void {
    if (!member || member === this.seats.host) return;
    this.seats.ban(member);
    this.leave(member, nowMs);
    this.onChange(member);
  }

  /** Returns whether a run started. */
  private startIfReady(nowMs: number): boolean {
    const { members, players } = this.seats;
    const present = players.filter(isConnected);
    const isAllReady = present.length > 0 && votersAmong(present, this.isLobbyOpen).every(({ ready }) => ready);
    if (this.isDraining || this.run?.status === "playing" || !isAllReady) return false;
    // A player who joined a private lobby, and whose link was down when it went public, has not agreed to that.
    const settings = this.settings.settle(players.every(({ acceptsPublic }) => acceptsPublic));
    const { kind, mode, difficulty, daily, level, tempo } = settings;
    const starting = members.filter((member) => member.presence !== "arriving");
    const seed = daily ? seedOfDay(daily) : randomInt(2 ** 31);
    const heroIds = starting.map(({ seat }) => heroIdOfSeat(seat));
    const loadouts = Object.fromEntries(
      starting.flatMap(({ seat, loadout }) => (loadout ? [[heroIdOfSeat(seat), loadout]] : [])),
    );
    const rules = rulesFor(level ?? mode, difficulty, this.tunings);
    const run = new PartyRun(settings, { mode, level, tempo, rules, seed, heroIds, loadouts }, nowMs);
    this.run = run;
    this.soloPause = kind === "solo" ? new SoloPause(run) : undefined;
    this.runNumber++;
    this.isLobbyOpen = false;
    for (const member of members) member.isNew = undefined;
    for (const player of present) Object.assign(player, { ready: false, presence: "present", heardMs: nowMs });
    for (const member of starting) run.assign(member);
    return true;
  }
}
