import { randomInt } from "node:crypto";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { TICKS_PER_SECOND } from "../../shared/beat/time.ts";
import { MAX_HEROES, type Difficulty, type Mode, type PersonaName } from "../../shared/protocol/names.ts";
import { RefusedError, type Entry, type RoomListing } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { BotShow, type BotPerformer, type WatchedRun } from "./bot-show.ts";
import { Codes } from "./codes.ts";
import { dayFor } from "./daily.ts";
import { GameRoom, type RoomSetup } from "./game-room.ts";
import type { Limits } from "./limits.ts";
import { Party, type PartySettings } from "./party.ts";
import { checkName } from "./requests.ts";
import type { Show } from "./show.ts";

const ROOM_TYPE = "game";
const RETURNS_AWAITED = 64;

export interface DirectoryOptions extends Pick<RoomSetup, "log" | "loopbackOnly" | "publicUrl" | "keep"> {
  readonly tunings: readonly Tuning[];
  readonly limits: Limits;
  /** The balance lab's, so that a run watched here is the very run that it measured. */
  readonly BotRun: BotPerformer;
}

/** Colyseus keeps one matchmaker for a whole process. */
let matchMakerReady: Promise<void> | undefined;

/** A server's rooms by code, and the only way into them. Colyseus's own matchmaking routes are never served. */
export class Directory {
  private readonly rooms = new Map<string, GameRoom>();
  private readonly codes = new Codes();
  private demoCode = "";
  private isClosed = false;
  /** Entries are handled one at a time, so that two at once cannot open two demos or miss each other's lobby. */
  private queue: Promise<unknown>;

  constructor(private readonly options: DirectoryOptions) {
    matchMaker.defineRoomType(ROOM_TYPE, GameRoom);
    this.queue = matchMakerReady ??= matchMaker.setup(new LocalPresence(), new LocalDriver());
  }

  /** Rejects with a `RefusedError`. */
  admit(entry: Entry): Promise<Admission> {
    return this.inTurn(async () => {
      const name = "name" in entry ? checkName(entry.name) : undefined;
      const room = await this.roomFor(entry);
      const { show } = room.setup;
      // Players have an allowance of their own, so that a crowd at the door cannot keep one from coming back.
      const crowd = name === undefined ? room.spectators + room.awaited : room.awaited - RETURNS_AWAITED;
      if (crowd >= this.options.limits.spectators) throw new RefusedError("full");
      if (name === undefined) return { reservation: await this.reserve(room, undefined) };
      const token = entry.way === "join" ? entry.seatToken : undefined;
      const member = show instanceof Party ? show.admit(name, token, performance.now()) : undefined;
      if (!member) throw new RefusedError("full");
      member.guestToken ??= entry.guestToken;
      return { reservation: await this.reserve(room, member.token), seat: member.seat, seatToken: member.token };
    });
  }

  /** Opens an unlisted room in which bots play exactly this run, and returns its code. No client can ask for one. */
  async openWatchRoom(run: WatchedRun): Promise<string> {
    return (await this.inTurn(() => this.openBots(run, false, false))).setup.code;
  }

  /** Public runs under way, the newest first. */
  list(): RoomListing[] {
    return [...this.rooms.values()]
      .filter(({ party }) => party.isPublic && (party.status === "playing" || party.status === "paused"))
      .reverse()
      .map(({ party: { code, kind, mode, difficulty, seats, spectators }, setup }) => ({
        code,
        mode,
        difficulty,
        seats: seats.map(({ name, bot }) => ({ name, bot })),
        freeSeats: kind === "coop" ? MAX_HEROES - seats.length : 0,
        spectators,
        seconds: Math.floor((setup.show.run?.tick ?? 0) / TICKS_PER_SECOND),
      }));
  }

  /** Throws a `RefusedError` that says why there is none. Codes may be given in either case. */
  find(given: string): GameRoom {
    const code = given.trim().toUpperCase();
    const room = this.rooms.get(code);
    if (!room) throw new RefusedError(this.codes.wasIssued(code) ? "expired" : "wrongCode");
    return room;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.inTurn(() => Promise.all([...this.rooms.values()].map((room) => room.close("serverStopped"))));
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async roomFor(entry: Entry): Promise<GameRoom> {
    switch (entry.way) {
      case "solo":
      case "host": {
        const { way, mode, difficulty, isPublic, daily } = entry;
        return this.openParty({
          kind: way === "solo" ? way : "coop",
          mode,
          difficulty,
          isPublic: isPublic && mode !== "tutorial",
          daily: dayFor(mode, daily),
        });
      }
      case "quick":
        return (
          this.quickMatch() ?? this.openParty({ kind: "coop", mode: "level1", difficulty: "normal", isPublic: true })
        );
      case "join":
      case "watch":
        return this.find(entry.code);
      case "watchBot":
        return this.openBots(this.freshRun(entry.mode, entry.difficulty, entry.persona), true, false);
      case "demo": {
        const room =
          this.rooms.get(this.demoCode) ??
          (await this.openBots(this.freshRun("level1", "normal", "expert"), false, true));
        this.demoCode = room.setup.code;
        return room;
      }
    }
  }

  /** The oldest public party with a free seat and a player in it. One that is waiting comes before one that is playing. */
  private quickMatch(): GameRoom | undefined {
    const open = [...this.rooms.values()].filter(({ setup: { show } }) => {
      const { kind, isPublic, seats } = show.describe();
      return kind === "coop" && isPublic && seats.length < MAX_HEROES && seats.some(({ bot, away }) => !bot && !away);
    });
    return open.find(({ party }) => party.status !== "playing") ?? open[0];
  }

  private freshRun(mode: Mode, difficulty: Difficulty, persona: PersonaName): WatchedRun {
    const rules = rulesFor(mode, difficulty, this.options.tunings);
    const bot = { persona, restriction: undefined };
    return { mode, difficulty, rules, seed: randomInt(2 ** 30), bot, party: 1, latencyMs: 0 };
  }

  private openParty(settings: PartySettings): Promise<GameRoom> {
    return this.open(new Party(settings, this.options.tunings, this.options.limits));
  }

  private openBots(run: WatchedRun, isPublic: boolean, isEndless: boolean): Promise<GameRoom> {
    const { unwatchedMs } = this.options.limits;
    return this.open(new BotShow(this.options.BotRun, run, { isPublic, isEndless, unwatchedMs }, performance.now()));
  }

  private async open(show: Show): Promise<GameRoom> {
    const { log, loopbackOnly, publicUrl, limits, keep } = this.options;
    if (this.isClosed) throw new RefusedError("serverStopped");
    if (this.rooms.size >= limits.rooms) throw new RefusedError("full");
    const code = this.codes.issue((candidate) => this.rooms.has(candidate));
    const setup: RoomSetup = { show, code, log, loopbackOnly, publicUrl, keep, onClose: () => this.rooms.delete(code) };
    const { roomId } = await matchMaker.createRoom(ROOM_TYPE, setup);
    const room = matchMaker.getLocalRoomById(roomId) as GameRoom;
    this.rooms.set(code, room);
    return room;
  }

  private async reserve(room: GameRoom, seatToken: string | undefined): Promise<Admission["reservation"]> {
    return matchMaker.reserveSeatFor(await matchMaker.getRoomById(room.roomId), { seatToken });
  }
}
