import { Client, type Room } from "colyseus.js";
import { requestEntry } from "../../client/net/api.ts";
import { BATCH_TICKS } from "../../client/net/input-batcher.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import { rulesFor } from "../../server/tuning/tuning.ts";
import { TICKS_PER_SECOND, tickToMs } from "../../shared/time/ticks.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { encodeBatch } from "../../shared/protocol/wire/input-batch.ts";
import { Message, SOCKET_PATH, type Admission } from "../../shared/protocol/wire/messages.ts";
import { RoomSchema } from "../../shared/protocol/wire/room-state.ts";
import { BASELINE_ROOM } from "../net/baselines.ts";
import { clockBaseMs, type ServerProcess } from "../net/server-process.ts";
import { ENDLESS, type CapacityHostKind, type CapacityQuery } from "./host.ts";

const SEATED_AT_ONCE = 10;
const SCRIPT_SECONDS = 300;
/** Roughly how far a client on a good link plays behind the server. */
const DELAY_MS = 70;
const READY = new TextEncoder().encode(JSON.stringify({ type: "ready", ready: true }));

/** The input messages of four `skilled` bots through one run: for each batch, one message for each seat. */
function recordInputScript(): Uint8Array[][] {
  const inputs = Array.from({ length: MAX_HEROES }, (): HeroInput[] => []);
  const ignore = (): void => undefined;
  const apply = (heroId: number, _lag: number, input: HeroInput): void =>
    void inputs[heroId - 1]?.push(structuredClone(input));
  const bot = { persona: "skilled", restriction: undefined } as const;
  const rules = rulesFor("level1", "normal", [ENDLESS]);
  const setup = { mode: "level1", rules, seed: 1, bot, party: MAX_HEROES, latencyMs: 0 } as const;
  const run = new BotRun(setup, undefined, { begin: ignore, advance: ignore, command: ignore, apply });
  const ticks = SCRIPT_SECONDS * TICKS_PER_SECOND;
  for (let tick = 0; tick < ticks; tick++) run.step();
  return Array.from({ length: ticks / BATCH_TICKS }, (_, batch) => {
    const at = batch * BATCH_TICKS;
    return inputs.map((own) =>
      encodeBatch({ runNumber: 1, firstTick: at + 1, inputs: own.slice(at, at + BATCH_TICKS) }),
    );
  });
}

function takeSeat(url: string, { reservation }: Admission): Promise<Room> {
  const urlBuilder = ({ origin, pathname, search }: URL): string => origin + SOCKET_PATH + pathname + search;
  return new Client(url, { urlBuilder }).consumeSeatReservation(reservation, RoomSchema);
}

async function seatGame(url: string): Promise<Room[]> {
  const host = await requestEntry(url, {
    way: "host",
    name: "",
    mode: "level1",
    difficulty: "normal",
    isPublic: false,
  });
  const join = { way: "join", name: "", code: host.code } as const;
  const seats = [await takeSeat(url, host)];
  while (seats.length < MAX_HEROES) seats.push(await takeSeat(url, await requestEntry(url, join)));
  return seats;
}

async function seatEmpty(url: string): Promise<Room[]> {
  const client = new Client(url);
  const first = await client.create(BASELINE_ROOM);
  const seats = [first];
  while (seats.length < MAX_HEROES) seats.push(await client.joinById(first.roomId));
  return seats;
}

interface Party {
  readonly seats: readonly Room[];
  readonly originMs: number;
  batch: number;
}

/**
 * Simulated parties that cost less CPU than the server spends on them, which real clients do not. Each sends
 * prerecorded input in time with its song, and reads patches without decoding them.
 */
export class LoadGenerator {
  /** The furthest that any message has been sent behind its time, since this was last set to 0. */
  worstLagMs = 0;
  private readonly script = recordInputScript();
  private readonly parties: Party[] = [];
  private readonly timer = setInterval(() => this.play(), 2);

  constructor(
    private readonly host: ServerProcess<CapacityQuery>,
    private readonly kind: CapacityHostKind,
  ) {}

  async growTo(rooms: number): Promise<void> {
    const seatParty = this.kind === "game" ? seatGame : seatEmpty;
    while (this.parties.length < rooms) {
      const length = Math.min(SEATED_AT_ONCE, rooms - this.parties.length);
      for (const seats of await Promise.all(Array.from({ length }, () => seatParty(this.host.url))))
        await this.start(seats);
    }
  }

  leave(): void {
    for (const { seats } of this.parties.splice(0)) for (const seat of seats) void seat.leave();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async start(seats: readonly Room[]): Promise<void> {
    for (const seat of seats) {
      seat.reconnection.enabled = false;
      seat.connection.events.onmessage = () => undefined;
      seat.sendBytes(Message.command, READY);
    }
    const originMs = (await this.host.ask({ ask: "originMs", roomId: seats[0]?.roomId ?? "" })) - clockBaseMs();
    // Real players' frames are not synchronised, so the parties are staggered.
    this.parties.push({ seats, originMs: originMs + ((this.parties.length * 7) % 33), batch: 0 });
  }

  private play(): void {
    const nowMs = performance.now();
    for (const party of this.parties) {
      const lagMs = (): number => nowMs - party.originMs - DELAY_MS - tickToMs((party.batch + 1) * BATCH_TICKS);
      this.worstLagMs = Math.max(this.worstLagMs, lagMs());
      for (; lagMs() >= 0; party.batch++) {
        const messages = this.script[party.batch];
        if (!messages) throw new Error("The input script has run out");
        messages.forEach((bytes, seat) => party.seats[seat]?.sendBytes(Message.input, bytes));
      }
    }
  }
}
