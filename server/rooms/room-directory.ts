import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { RefusedError, type Entry, type Invite } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { checkCode, codesFor, holdsSeat, type Caller } from "./access.ts";
import type { WatchedRun } from "./bot-room-controller.ts";
import { pageOf, type RoomPage, type RoomQuery } from "./room-list.ts";
import { bestVacancy, summaryOf, type RoomSummary } from "./room-summary.ts";
import { CodeIssuer, codesOf, normalizeCode } from "./codes.ts";
import { GameRoom } from "./game-room.ts";
import type { RoomSetup } from "./room-setup.ts";
import { botsFor, controllerFor, type ControllerOptions } from "./new-room.ts";
import { Party } from "./party.ts";
import { checkClientLimit, checkRoomCapacity, checkRoomLimit, takeSeat } from "./capacity.ts";
import { checkName } from "./requests.ts";
import type { RoomController } from "./room-controller.ts";
import type { RoomHost, RoomStorage, StoredRoom } from "./room-storage.ts";
import { serialQueue } from "./serial-queue.ts";

const ROOM_TYPE = "game";

/** Makes a process's rooms known to other processes. Its methods never reject. */
export interface RoomPublisher {
  /** Resolves to false if another process has issued this code. */
  claim(code: string): Promise<boolean>;
  post(summary: RoomSummary): Promise<void>;
}

export interface DirectoryOptions
  extends Pick<RoomSetup, "log" | "metrics" | "loopbackOnly" | "publicUrl">, ControllerOptions {
  readonly registry?: RoomPublisher | undefined;
  readonly storage?: RoomStorage | undefined;
  /** The build of the pages that this process serves. A page of any other is refused. */
  readonly build?: string | undefined;
}

/** Colyseus keeps one matchmaker for a whole process. It stays local in a cluster too, so that no room waits for Redis. */
let matchMakerReady: Promise<void> | undefined;

/** A process's rooms by code, and the only way into them. Colyseus's own matchmaking routes are never served. */
export class RoomDirectory {
  /** False once the server is stopping, when it opens no more rooms. */
  isOpen = true;
  private readonly rooms = new Set<GameRoom>();
  private readonly byCode = new Map<string, GameRoom>();
  /** The rooms that have closed, and whose clients have yet to be told. */
  private readonly closing = new Set<Promise<void>>();
  private readonly codes = new CodeIssuer();
  private demoCode = "";
  private admissions = 0;
  /** Entries are handled one at a time, so that two at once cannot open two demos or miss each other's lobby. */
  private readonly enqueue = serialQueue(
    (matchMakerReady ??= matchMaker.setup(new LocalPresence(), new LocalDriver())),
  );

  constructor(private readonly options: DirectoryOptions) {
    matchMaker.defineRoomType(ROOM_TYPE, GameRoom);
  }

  /** Every room, oldest first. */
  get all(): GameRoom[] {
    return [...this.rooms];
  }

  get freeRooms(): number {
    return this.isOpen ? this.options.limits.rooms - this.rooms.size : 0;
  }

  get summaries(): RoomSummary[] {
    return this.all.map(summaryOf);
  }

  /** Finds, restores or opens the entry's room, and reserves a place in it. Rejects with a `RefusedError`. */
  async admit(entry: Entry, caller: Caller): Promise<Admission> {
    if ("code" in entry && !this.has(entry.code)) await this.restore(entry, caller);
    const { admission, stored } = await this.enqueue(() => this.reserve(entry, caller));
    await stored;
    return admission;
  }

  /** Opens an unlisted room in which bots play exactly this run, and returns its watch code. No client can ask for one. */
  async openWatchRoom(run: WatchedRun): Promise<string> {
    const room = await this.enqueue(() => this.openNew(botsFor(run, "lab", this.options), undefined));
    await Promise.all([this.options.registry?.post(summaryOf(room)), room.setup.storage?.stored()]);
    return room.setup.invite.watch;
  }

  /** Closes the room with this code as if its players had given up. Resolves to false unless it is here and they are away. */
  async abandon(code: string): Promise<boolean> {
    const room = this.byCode.get(normalizeCode(code));
    if (room?.party.seats.every(({ away }) => away) !== true) return false;
    await room.close("idle");
    return true;
  }

  list(query?: RoomQuery): RoomPage {
    return pageOf(this.summaries, query);
  }

  has(code: string): boolean {
    return this.byCode.has(normalizeCode(code));
  }

  /** Finds a room by any of its codes, or throws a `RefusedError` that says why there is none. */
  find(given: string): GameRoom {
    const code = normalizeCode(given);
    const room = this.byCode.get(code);
    if (!room) throw new RefusedError(this.codes.wasIssued(code) ? "expired" : "wrongCode");
    return room;
  }

  /** Hands every room over to storage. */
  async close(): Promise<void> {
    this.isOpen = false;
    await this.enqueue(() => Promise.all(this.all.map((room) => room.close("serverStopped"))));
    await Promise.all(this.closing);
    // Colyseus's statistics keep a timer until the wall clock passes their last write. After a step back, that can be days.
    matchMaker.stats.reset();
  }

  private async restore(entry: Entry & { readonly code: string }, { address }: Caller): Promise<void> {
    const host: RoomHost = {
      checkSpace: (opener) => this.checkSpace(opener),
      codesFor: (invite) => (this.has(invite.short) ? { ...invite, short: this.issueCodes().short } : invite),
      open: (stored, opener) => this.enqueue(() => this.open(stored.controller, stored.invite, opener, () => stored)),
    };
    await this.options.storage?.restore(entry, address, host).catch((error: unknown) => {
      // Another entry may have restored the room meanwhile.
      if (!this.has(entry.code)) throw error;
    });
  }

  /** A new room or seat is `stored` before its client hears of it, so that a crash cannot take it back. */
  private async reserve(entry: Entry, caller: Caller): Promise<{ admission: Admission; stored?: Promise<void> }> {
    const { limits, registry, build } = this.options;
    const { address } = caller;
    const name = "name" in entry ? checkName(entry.name) : undefined;
    // The code is checked first, so that no other refusal tells a guesser that a room has that code.
    const named = "code" in entry ? this.find(entry.code) : this.alreadySeatedIn(entry);
    const isBack = named !== undefined && holdsSeat(named, entry);
    // A player who is returning to their seat is let in even with an outdated page, or from an address at its limit.
    if (!isBack) {
      if (named) checkCode(named, entry, caller);
      if (caller.build !== undefined && caller.build !== build) throw new RefusedError("outdated");
      checkClientLimit(this.all, address, limits);
    }
    const room = named ?? (await this.roomFor(entry, caller));
    checkRoomCapacity(room, name !== undefined, limits);
    const member = name === undefined ? undefined : takeSeat(room, name, entry);
    const stored = isBack || (named && !member) ? undefined : room.setup.storage?.stored();
    const codes = codesFor(room, entry);
    const cameByPublicCode = !member && codes.code === room.setup.invite.short;
    const ticket = { seatToken: member?.token, address, cameByPublicCode, wantsPacked: entry.packed === true };
    const reservation = await room.reserve({ ...ticket, number: ++this.admissions });
    await registry?.post(summaryOf(room));
    return { admission: { reservation, ...codes, build, seat: member?.seat, seatToken: member?.token }, stored };
  }

  /** The room that already has a seat for this request, or the party that an earlier quick match gave to the same guest. */
  private alreadySeatedIn(entry: Entry): GameRoom | undefined {
    if (!("name" in entry)) return undefined;
    const awaitsGuest = ({ setup: { controller }, party }: GameRoom): boolean =>
      party.isPublic &&
      party.kind === "coop" &&
      controller instanceof Party &&
      controller.seats.keptFor(entry)?.presence === "arriving";
    return this.all.find((room) => holdsSeat(room, entry) || (entry.way === "quick" && awaitsGuest(room)));
  }

  private async roomFor(entry: Entry, caller: Caller): Promise<GameRoom> {
    if ("code" in entry) return this.find(entry.code);
    if (entry.way === "demo") {
      const demo =
        this.byCode.get(this.demoCode) ?? (await this.openNew(controllerFor(entry, this.options), undefined, false));
      this.demoCode = demo.setup.invite.watch;
      return demo;
    }
    const match = entry.way === "quick" && this.isOpen && bestVacancy(this.summaries, entry);
    if (match) return this.find(match.code);
    if (caller.vacancyOnly) throw new RefusedError("full");
    return this.openNew(controllerFor(entry, this.options), caller.address);
  }

  private checkSpace(opener: string | undefined): void {
    if (!this.isOpen) throw new RefusedError("serverStopping");
    checkRoomLimit(this.all, opener, this.options.limits);
  }

  private async openNew(controller: RoomController, opener: string | undefined, isKept = true): Promise<GameRoom> {
    this.checkSpace(opener);
    const invite = await this.newCodes();
    return this.open(controller, invite, opener, () =>
      isKept ? this.options.storage?.add(invite, controller) : undefined,
    );
  }

  private async open(
    controller: RoomController,
    invite: Invite,
    opener: string | undefined,
    store: () => StoredRoom | undefined,
  ): Promise<GameRoom> {
    const { log, metrics, loopbackOnly, publicUrl, limits, registry } = this.options;
    this.checkSpace(opener);
    let room: GameRoom | undefined = undefined;
    const storage = store();
    const setup: RoomSetup = {
      ...{ controller, invite, opener, log, metrics, loopbackOnly, publicUrl, storage },
      epoch: storage?.epoch ?? 0,
      messagesPerSecond: limits.messagesPerSecond,
      onPartyChange: () => void (room && registry?.post(summaryOf(room))),
      onClose: (reason, closed) => {
        if (room) this.rooms.delete(room);
        for (const code of codesOf(invite)) this.byCode.delete(code);
        this.closing.add(closed);
        void closed.finally(() => this.closing.delete(closed));
        log.debug({ room: invite.short, reason }, "A room closed");
      },
    };
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, setup);
    room = matchMaker.getLocalRoomById(roomId) as GameRoom;
    this.rooms.add(room);
    for (const code of codesOf(invite)) this.byCode.set(code, room);
    log.debug({ room: invite.short, kind: room.party.kind, epoch: setup.epoch }, "A room opened");
    room.listenToStorage();
    return room;
  }

  private issueCodes(): Invite {
    return this.codes.issue((candidate) => this.byCode.has(candidate));
  }

  private async newCodes(): Promise<Invite> {
    const invite = this.issueCodes();
    const claims = await Promise.all(codesOf(invite).map(async (code) => this.options.registry?.claim(code)));
    return claims.includes(false) ? this.newCodes() : invite;
  }
}
