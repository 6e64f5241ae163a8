import type { Choice, ChoiceRefusal } from "../../shared/protocol/growth.ts";
import { heroIdOfSeat, type PersonaName } from "../../shared/protocol/names.ts";
import { RefusedError, votersAmong, type PartyCommand } from "../../shared/protocol/party.ts";
import type { UnrankedReason } from "../../shared/protocol/runs.ts";
import type { InputBatch } from "../../shared/protocol/wire/input-batch.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { Attendance, type AttendedParty } from "./attendance.ts";
import type { Limits } from "./limits.ts";
import { customLoadout, isOverloaded } from "./custom-run.ts";
import { PartyRun, setupFor } from "./party-run.ts";
import type { PartySnapshot } from "./party-snapshot.ts";
import { isConnected, Seats, type SeatClaim, type PartyMember } from "./seats.ts";
import type { RoomController, RunToRestore } from "./room-controller.ts";
import { isPractice, LobbySettings, type PartySettings } from "./lobby-settings.ts";

/** Controls a room of players: its seats, the lobby, the ready check and rematches. */
export class Party implements RoomController, AttendedParty {
  readonly seats = new Seats();
  readonly attendance: Attendance;
  run: PartyRun | undefined;
  /** Called on each change that `describe` would show. `removed` is a player whom the host has just removed. */
  onChange: (removed?: PartyMember) => void = () => undefined;
  revision = 0;
  private readonly settings: LobbySettings;
  private runNumber = 0;
  private isLobbyOpen = true;
  private publishedUnranked: UnrankedReason | undefined;

  constructor(
    settings: PartySettings,
    private readonly tunings: readonly Tuning[],
    limits: Limits,
  ) {
    this.settings = new LobbySettings(settings);
    this.attendance = new Attendance(this, limits);
  }

  /** Goes on from a snapshot, yielding after each tick that it replays. Without `stored`, the party is in its lobby. */
  *restore(saved: PartySnapshot, stored: RunToRestore | undefined, now: () => number): Generator<undefined> {
    this.settings.listsNextRun = saved.listsNextRun;
    this.runNumber = saved.runNumber;
    this.seats.restore(saved.seats, now());
    const run = saved.run && stored && (yield* PartyRun.restore(saved.run, stored, this.seats.members, now));
    this.run = run;
    this.isLobbyOpen = saved.isLobbyOpen || !run;
    this.attendance.begin(run, now(), saved);
  }

  snapshot(): PartySnapshot {
    const { settings, seats, runNumber, isLobbyOpen } = this;
    return {
      ...{ kind: "party", settings: settings.next, listsNextRun: settings.listsNextRun, runNumber, isLobbyOpen },
      seats: seats.snapshot(),
      ...this.attendance.snapshot(),
      run: this.run?.snapshot(),
    };
  }

  get underWay(): PartyRun | undefined {
    return this.run?.result ? undefined : this.run;
  }

  /** Whether the room plays a level, a tempo or a start that a client chose. */
  get isCustom(): boolean {
    const { level, tempo, start } = this.settings.next;
    return (level ?? tempo ?? start ?? this.underWay?.settings.start) !== undefined;
  }

  /** Whether a client's level has put more in play than a room may simulate. */
  get isOverloaded(): boolean {
    const run = this.underWay;
    return run?.settings.level !== undefined && isOverloaded(run.driver.simulation.view);
  }

  describe(): ReturnType<RoomController["describe"]> {
    const { settings, seats, run, runNumber, isLobbyOpen } = this;
    const { kind, mode, difficulty, daily, start, options } = this.underWay?.settings ?? settings.next;
    return {
      kind,
      mode,
      difficulty,
      daily,
      start,
      options,
      isPublic: settings.next.isPublic,
      status: run?.status ?? "lobby",
      isLobbyOpen,
      run: run?.info,
      hostSeat: seats.host?.seat,
      opened: seats.host?.opened,
      seats: seats.view,
      runNumber,
    };
  }

  /** Returns the seat that the claim already holds, or else a new seat. Returns undefined if the room is full. */
  admit(name: string, claim: SeatClaim, nowMs: number): PartyMember | undefined {
    const { seats } = this;
    const { kind, isPublic } = this.settings.next;
    const known = seats.heldBy(claim) ?? seats.keptFor(claim);
    // A solo room is its first player's alone, even in the moment between their leaving and its closing.
    if (!known && kind === "solo" && !seats.host && this.revision > 0) throw new RefusedError("expired");
    const member = known ?? (kind === "solo" && seats.host ? undefined : seats.take(name, undefined, nowMs));
    if (!member) return undefined;
    if (!known)
      Object.assign(member, {
        loadout: customLoadout(claim),
        acceptsPublic: isPublic,
        isNew: this.run?.status === "ended" || undefined,
      });
    seats.noteClaim(member, claim, nowMs);
    this.noteChange();
    return member;
  }

  connect(member: PartyMember, nowMs: number): void {
    this.attendance.connect(member, nowMs);
  }

  drop(member: PartyMember, nowMs: number): void {
    member.ready = false;
    this.attendance.drop(member, nowMs);
    this.startIfReady(nowMs);
  }

  leave(member: PartyMember, nowMs: number): void {
    this.seats.release(member);
    this.underWay?.dismiss(member);
    this.startIfReady(nowMs);
    this.noteChange();
  }

  receive(member: PartyMember, batch: InputBatch, nowMs: number): void {
    const run = this.underWay;
    if (!run || batch.runNumber !== this.runNumber % 256) return;
    this.attendance.noteInput(member, nowMs);
    run.driver.receive(heroIdOfSeat(member.seat), batch, run.songTick(nowMs));
  }

  /** A command that this player may not give, or not now, changes nothing. */
  command(member: PartyMember, command: PartyCommand, nowMs: number): void {
    const run = this.underWay;
    const isHost = member === this.seats.host;
    const isCoop = this.settings.next.kind === "coop";
    if (command.type === "ready" && this.mayStart) {
      member.ready = command.ready;
      member.acceptsPublic ||= this.settings.next.isPublic;
      if (this.startIfReady(nowMs) && command.awaitsInput) this.attendance.soloPause?.awaitFirstInput(nowMs);
    } else if (command.type === "configure" && isHost) this.configure(command);
    else if (command.type === "openLobby" && isCoop && !run) this.isLobbyOpen = true;
    else if (command.type === "rename") member.name = command.name;
    else if (command.type === "equip" && !run) this.equip(member, command);
    else if (command.type === "share") member.opened = command.opened;
    else if (command.type === "addBot" && isHost && isCoop) this.addBot(command.persona, nowMs);
    else if (command.type === "remove" && isHost) this.remove(this.seats.at(command.seat), nowMs);
    else if (command.type === "pause" && run) this.attendance.soloPause?.pause("resume");
    else if (command.type === "resume") this.attendance.resume(member, nowMs);
    else if (command.type === "skipLesson" && run && isPractice(run.settings)) run.driver.simulation.command(command);
    this.noteChange();
  }

  choose(member: PartyMember, choice: Choice, nowMs: number): ChoiceRefusal | undefined {
    const refusal = this.run ? this.run.driver.choose(heroIdOfSeat(member.seat), choice) : "notNow";
    if (!refusal && choice.type === "ready" && choice.ready) this.attendance.resume(member, nowMs);
    return refusal;
  }

  /** Pauses a solo run until its player's next input, which may be days away. Returns false if there is no such run. */
  putAside(): boolean {
    this.underWay?.flushInput();
    const { soloPause } = this.attendance;
    if (!this.underWay || !soloPause) return false;
    soloPause.pause("input");
    soloPause.waitsFor = "input";
    return true;
  }

  skipStall(stallMs: number, nowMs: number): void {
    this.attendance.skipStall(stallMs, nowMs);
  }

  update(nowMs: number): boolean {
    const isAttended = this.attendance.update(nowMs);
    if (this.run?.unranked !== this.publishedUnranked) this.noteChange();
    this.publishedUnranked = this.run?.unranked;
    return isAttended;
  }

  noteChange(removed?: PartyMember): void {
    this.revision++;
    this.onChange(removed);
  }

  /** A solo player may restart from a pause, but a party may not. */
  private get mayStart(): boolean {
    return !this.underWay || (this.underWay.isPaused && this.underWay.settings.kind === "solo");
  }

  private configure(change: Extract<PartyCommand, { type: "configure" }>): void {
    const wasPublic = this.settings.next.isPublic;
    if (this.settings.change(change, this.isLobbyOpen)) for (const player of this.seats.players) player.ready = false;
    const { isPublic } = this.settings.next;
    if (this.underWay) this.underWay.isPublic = isPublic;
    // Strangers must not see the results of the private run before.
    else if (isPublic && !wasPublic && !this.run?.isPublic) this.run = undefined;
  }

  private equip(sender: PartyMember, { seat, hero, weapon }: Extract<PartyCommand, { type: "equip" }>): void {
    const member = this.seats.at(seat);
    if (member && (member.bot ? sender === this.seats.host : sender === member))
      member.loadout = customLoadout({ hero: hero ?? member.loadout?.hero, weapon: weapon ?? member.loadout?.weapon });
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
    this.noteChange(member);
  }

  /** Returns whether a run started. */
  startIfReady(nowMs: number): boolean {
    const { members, players } = this.seats;
    const present = players.filter(isConnected);
    const isAllReady = present.length > 0 && votersAmong(present, this.isLobbyOpen).every(({ ready }) => ready);
    if (!this.mayStart || !isAllReady || (this.attendance.isRejoining && !this.underWay)) return false;
    // A player who joined a private lobby, and whose link was down when it went public, has not agreed to that.
    const settings = this.settings.settle(players.every(({ acceptsPublic }) => acceptsPublic));
    const starting = members.filter((member) => member.presence !== "arriving");
    const run = new PartyRun(settings, setupFor(settings, starting, this.tunings), nowMs);
    this.run = run;
    this.attendance.begin(run, nowMs);
    this.runNumber++;
    this.isLobbyOpen = false;
    for (const member of members) member.isNew = undefined;
    for (const player of present) Object.assign(player, { ready: false, presence: "present", heardMs: nowMs });
    for (const member of starting) run.assign(member);
    return true;
  }
}
