import { randomInt } from "node:crypto";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import type { Difficulty, Mode, PersonaName } from "../../shared/protocol/names.ts";
import { RefusedError, type Entry, type RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { BotShow, type BotPerformer, type WatchedRun } from "./bot-show.ts";
import { bestVacancy, cardOf, listingsOf, type RoomCard } from "./cards.ts";
import { Codes, tidyCode } from "./codes.ts";
import { dayFor } from "./daily.ts";
import { GameRoom, type RoomSetup } from "./game-room.ts";
import type { Ticket } from "./guarded-room.ts";
import type { Limits } from "./limits.ts";
import { Party, type PartySettings } from "./party.ts";
import { checkClients, checkCrowd, checkRooms, takeSeat } from "./places.ts";
import { checkName } from "./requests.ts";
import type { Show } from "./show.ts";
import { takingTurns } from "./turns.ts";

const ROOM_TYPE = "game";
const QUICK_PARTY: PartySettings = { kind: "coop", mode: "level1", difficulty: "normal", isPublic: true };

/** Where a process's rooms are made known to other processes. It never rejects. */
export interface Registry {
  /** Resolves to false if another process has issued this code. */
  claim(code: string): Promise<boolean>;
  post(card: RoomCard): Promise<void>;
}

export interface DirectoryOptions extends Pick<RoomSetup, "log" | "meter" | "loopbackOnly" | "publicUrl" | "keep"> {
  readonly registry?: Registry | undefined;
  readonly tunings: readonly Tuning[];
  readonly limits: Limits;
  /** The balance lab's, so that a run watched here is the very run that it measured. */
  readonly BotRun: BotPerformer;
}

/** Colyseus keeps one matchmaker for a whole process. It is local even among many, so that no room waits for Redis. */
let matchMakerReady: Promise<void> | undefined;

/** A process's rooms by code, and the only way into them. Colyseus's own matchmaking routes are never served. */
export class Directory {
  /** False once the server is stopping, when it opens no more rooms. */
  isOpen = true;
  private readonly rooms = new Map<string, GameRoom>();
  private readonly codes = new Codes();
  private demoCode = "";
  /** Entries are handled one at a time, so that two at once cannot open two demos or miss each other's lobby. */
  private readonly inTurn = takingTurns((matchMakerReady ??= matchMaker.setup(new LocalPresence(), new LocalDriver())));

  constructor(private readonly options: DirectoryOptions) {
    matchMaker.defineRoomType(ROOM_TYPE, GameRoom);
  }

  /** The oldest first. */
  get all(): GameRoom[] {
    return [...this.rooms.values()];
  }

  get freeRooms(): number {
    return this.isOpen ? this.options.limits.rooms - this.rooms.size : 0;
  }

  get cards(): RoomCard[] {
    return this.all.map(cardOf);
  }

  /** `address` is whom the limits count it against. Rejects with a `RefusedError`. */
  admit(entry: Entry, address: string): Promise<Admission> {
    return this.inTurn(async () => {
      const { limits, registry } = this.options;
      const name = "name" in entry ? checkName(entry.name) : undefined;
      checkClients(this.all, entry, address, limits);
      const room = await this.roomFor(entry, address);
      checkCrowd(room, name !== undefined, limits);
      const member = name === undefined ? undefined : takeSeat(room, name, entry);
      const ticket: Ticket = { seatToken: member?.token, address };
      const reservation = await matchMaker.reserveSeatFor(await matchMaker.getRoomById(room.roomId), ticket);
      await registry?.post(cardOf(room));
      return { reservation, seat: member?.seat, seatToken: member?.token };
    });
  }

  /** Opens an unlisted room in which bots play exactly this run, and returns its code. No client can ask for one. */
  async openWatchRoom(run: WatchedRun): Promise<string> {
    const room = await this.inTurn(() => this.openBots(run, false, false));
    await this.options.registry?.post(cardOf(room));
    return room.setup.code;
  }

  list(): RoomListing[] {
    return listingsOf(this.cards);
  }

  has(code: string): boolean {
    return this.rooms.has(tidyCode(code));
  }

  /** Throws a `RefusedError` that says why there is none. */
  find(given: string): GameRoom {
    const code = tidyCode(given);
    const room = this.rooms.get(code);
    if (!room) throw new RefusedError(this.codes.wasIssued(code) ? "expired" : "wrongCode");
    return room;
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await this.inTurn(() => Promise.all(this.all.map((room) => room.close("serverStopped"))));
  }

  private async roomFor(entry: Entry, address: string): Promise<GameRoom> {
    switch (entry.way) {
      case "solo":
      case "host": {
        const { way, mode, difficulty, isPublic, daily } = entry;
        const kind = way === "solo" ? way : "coop";
        const isListed = isPublic && mode !== "tutorial";
        return this.openParty({ kind, mode, difficulty, isPublic: isListed, daily: dayFor(mode, daily) }, address);
      }
      case "quick": {
        const match = bestVacancy(this.cards);
        return match ? this.find(match.code) : this.openParty(QUICK_PARTY, address);
      }
      case "join":
      case "watch":
        return this.find(entry.code);
      case "watchBot":
        return this.openBots(this.freshRun(entry.mode, entry.difficulty, entry.persona), true, false, address);
      case "demo": {
        const room =
          this.rooms.get(this.demoCode) ??
          (await this.openBots(this.freshRun("level1", "normal", "expert"), false, true));
        this.demoCode = room.setup.code;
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
    const billing = { isPublic, isEndless, unwatchedMs: this.options.limits.unwatchedMs };
    return this.open(new BotShow(this.options.BotRun, run, billing, performance.now()), opener);
  }

  private async open(show: Show, opener: string | undefined): Promise<GameRoom> {
    const { log, meter, loopbackOnly, publicUrl, limits, keep } = this.options;
    if (!this.isOpen) throw new RefusedError("serverStopping");
    checkRooms(this.all, opener, limits);
    const code = await this.newCode();
    const onClose: RoomSetup["onClose"] = (reason) => {
      this.rooms.delete(code);
      log.debug({ room: code, reason }, "A room closed");
    };
    const { messagesPerSecond } = limits;
    const setup: RoomSetup = {
      show,
      code,
      opener,
      messagesPerSecond,
      log,
      meter,
      loopbackOnly,
      publicUrl,
      keep,
      onClose,
    };
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, setup);
    const room = matchMaker.getLocalRoomById(roomId) as GameRoom;
    this.rooms.set(code, room);
    log.debug({ room: code, kind: room.party.kind }, "A room opened");
    return room;
  }

  private async newCode(): Promise<string> {
    const code = this.codes.issue((candidate) => this.rooms.has(candidate));
    return (await this.options.registry?.claim(code)) === false ? this.newCode() : code;
  }
}
