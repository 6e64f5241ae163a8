import { randomInt } from "node:crypto";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { DEFAULT_MODE } from "../../content/catalog.ts";
import type { Difficulty, Mode, PersonaName } from "../../shared/protocol/names.ts";
import { RefusedError, type Entry, type Invite, type RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { checkCode, codesFor, holdsSeat, type Caller } from "./access.ts";
import { BotRoomController, type BotRunConstructor, type WatchedRun } from "./bot-room-controller.ts";
import { bestVacancy, summaryOf, listingsOf, type RoomSummary } from "./room-summary.ts";
import { CodeIssuer, codesOf, normalizeCode } from "./codes.ts";
import { customTempo } from "./custom-run.ts";
import { dayFor } from "./daily.ts";
import { GameRoom, type RoomSetup } from "./game-room.ts";

import type { Limits } from "./limits.ts";
import { Party } from "./party.ts";
import { checkClientLimit, checkRoomCapacity, checkRoomLimit, evictableRooms, takeSeat } from "./capacity.ts";
import { checkName } from "./requests.ts";
import type { RoomController } from "./room-controller.ts";
import { isPractice, type PartySettings } from "./lobby-settings.ts";
import { serialQueue } from "./serial-queue.ts";

const ROOM_TYPE = "game";
const QUICK_PARTY: PartySettings = { kind: "coop", mode: DEFAULT_MODE, difficulty: "normal", isPublic: true };

/** Makes a process's rooms known to other processes. Its methods never reject. */
export interface RoomPublisher {
  /** Resolves to false if another process has issued this code. */
  claim(code: string): Promise<boolean>;
  post(summary: RoomSummary): Promise<void>;
}

export interface DirectoryOptions extends Pick<
  RoomSetup,
  "log" | "metrics" | "loopbackOnly" | "publicUrl" | "saveRun"
> {
  readonly registry?: RoomPublisher | undefined;
  readonly tunings: readonly Tuning[];
  readonly limits: Limits;
  /** The build of the pages that this process serves. A page of any other is refused. */
  readonly build?: string | undefined;
  /** The balance lab's `BotRun`, so that a run watched here is exactly the run that the lab measured. */
  readonly BotRun: BotRunConstructor;
}

/** Colyseus keeps one matchmaker for a whole process. It stays local in a cluster too, so that no room waits for Redis. */
let matchMakerReady: Promise<void> | undefined;

/** A process's rooms by code, and the only way into them. Colyseus's own matchmaking routes are never served. */
export class RoomDirectory {
  /** False once the server is stopping, when it opens no more rooms. */
  isOpen = true;
  private readonly rooms = new Set<GameRoom>();
  private readonly byCode = new Map<string, GameRoom>();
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
    return this.isOpen ? this.options.limits.rooms - this.rooms.size + evictableRooms(this.all).length : 0;
  }

  get summaries(): RoomSummary[] {
    return this.all.map(summaryOf);
  }

  /** Finds or opens the entry's room, and reserves a place in it. Rejects with a `RefusedError`. */
  admit(entry: Entry, caller: Caller): Promise<Admission> {
    return this.enqueue(async () => {
      const { limits, registry, build } = this.options;
      const { address } = caller;
      const name = "name" in entry ? checkName(entry.name) : undefined;
      // The code is checked first, so that no other refusal tells a guesser that a room has that code.
      const named = "code" in entry ? this.find(entry.code) : this.alreadySeatedIn(entry);
      // A player who is returning to their seat is let in even with an outdated page, or from an address at its limit.
      if (!named || !holdsSeat(named, entry)) {
        if (named) checkCode(named, entry, caller);
        if (caller.build !== undefined && caller.build !== build) throw new RefusedError("outdated");
        checkClientLimit(this.all, address, limits);
      }
      const room = named ?? (await this.roomFor(entry, address));
      checkRoomCapacity(room, name !== undefined, limits);
      const member = name === undefined ? undefined : takeSeat(room, name, entry);
      const codes = codesFor(room, entry);
      const cameByPublicCode = !member && codes.code === room.setup.invite.short;
      const ticket = { seatToken: member?.token, address, cameByPublicCode, wantsPacked: entry.packed === true };
      const reservation = await room.reserve({ ...ticket, number: ++this.admissions });
      await registry?.post(summaryOf(room));
      return { reservation, ...codes, seat: member?.seat, seatToken: member?.token };
    });
  }

  /** Opens an unlisted room in which bots play exactly this run, and returns its watch code. No client can ask for one. */
  async openWatchRoom(run: WatchedRun): Promise<string> {
    const room = await this.enqueue(() => this.openBots(run, false, false));
    await this.options.registry?.post(summaryOf(room));
    return room.setup.invite.watch;
  }

  list(): RoomListing[] {
    return listingsOf(this.summaries);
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

  async close(): Promise<void> {
    this.isOpen = false;
    await this.enqueue(() => Promise.all(this.all.map((room) => room.close("serverStopped"))));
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

  private async roomFor(entry: Entry, address: string): Promise<GameRoom> {
    switch (entry.way) {
      case "solo":
      case "host": {
        const { way, mode, difficulty, level } = entry;
        const kind = way === "solo" ? way : "coop";
        const isPublic = entry.isPublic && !isPractice(entry);
        const [daily, tempo] = [dayFor(mode, entry.daily), customTempo(mode, entry)];
        return this.openParty({ kind, mode, difficulty, isPublic, daily, level, tempo }, address);
      }
      case "quick": {
        const match = bestVacancy(this.summaries, entry);
        return match ? this.find(match.code) : this.openParty(QUICK_PARTY, address);
      }
      case "join":
      case "watch":
        return this.find(entry.code);
      case "watchBot":
        return this.openBots(this.freshRun(entry.mode, entry.difficulty, entry.persona), true, false, address);
      case "demo": {
        const room =
          this.byCode.get(this.demoCode) ??
          (await this.openBots(this.freshRun(DEFAULT_MODE, "normal", "expert"), false, true));
        this.demoCode = room.setup.invite.watch;
        return room;
      }
    }
  }

  private freshRun(mode: Mode, difficulty: Difficulty, persona: PersonaName): WatchedRun {
    const rules = rulesFor(mode, difficulty, this.options.tunings);
    const bot = { persona, restriction: undefined };
    return { mode, difficulty, rules, seed: randomInt(2 ** 30), bot, party: 1, latencyMs: 0 };
  }

  private openParty(settings: PartySettings, opener: string): Promise<GameRoom> {
    return this.open(new Party(settings, this.options.tunings, this.options.limits), opener);
  }

  private openBots(run: WatchedRun, isPublic: boolean, isEndless: boolean, opener?: string): Promise<GameRoom> {
    const options = { isPublic, isEndless, unwatchedMs: this.options.limits.unwatchedMs };
    return this.open(new BotRoomController(this.options.BotRun, run, options, performance.now()), opener);
  }

  private async open(controller: RoomController, opener: string | undefined): Promise<GameRoom> {
    const { log, metrics, loopbackOnly, publicUrl, limits, saveRun } = this.options;
    if (!this.isOpen) throw new RefusedError("serverStopping");
    void checkRoomLimit(this.all, opener, limits)?.close("expired");
    const invite = await this.newCodes();
    const onClose: RoomSetup["onClose"] = (reason) => {
      this.rooms.delete(room);
      for (const code of codesOf(invite)) this.byCode.delete(code);
      log.debug({ room: invite.short, reason }, "A room closed");
    };
    const { messagesPerSecond } = limits;
    const setup: RoomSetup = {
      controller,
      invite,
      opener,
      messagesPerSecond,
      log,
      metrics,
      loopbackOnly,
      publicUrl,
      saveRun,
      onClose,
    };
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, setup);
    const room = matchMaker.getLocalRoomById(roomId) as GameRoom;
    this.rooms.add(room);
    for (const code of codesOf(invite)) this.byCode.set(code, room);
    log.debug({ room: invite.short, kind: room.party.kind }, "A room opened");
    return room;
  }

  private async newCodes(): Promise<Invite> {
    const invite = this.codes.issue((candidate) => this.byCode.has(candidate));
    const claims = await Promise.all(codesOf(invite).map(async (code) => this.options.registry?.claim(code)));
    return claims.includes(false) ? this.newCodes() : invite;
  }
}
