import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { Message, SOCKET_PATH, type Admission } from "../../shared/protocol/wire/messages.ts";
import { BASELINE_ROOM } from "../net/baselines.ts";
import { clockBaseMs, type ServerProcess } from "../net/server-process.ts";
import type { Build } from "../release/builds.ts";
import { recordScripts, type ScriptedFrame } from "./client-script.ts";
import type { CapacityHostKind, CapacityQuery } from "./host.ts";
import { messageFrame, ScriptedClient } from "./scripted-client.ts";

const SEATED_AT_ONCE = 10;
/** Roughly how far a client on a good link plays behind the server. */
const DELAY_MS = 70;
/** A client reads its socket once for this many frames that it sends, which is about twice a second. */
const DRAIN_EVERY = 16;
const READY = messageFrame(Message.command, new TextEncoder().encode(JSON.stringify({ type: "ready", ready: true })));

interface SeatedParty {
  readonly roomId: string;
  readonly clients: readonly ScriptedClient[];
}

/** The release tells a room's code only in its state, so a real client opens the room, and a scripted one takes over its seat. */
async function seatGame(url: string, { connect, requestEntry }: Build): Promise<SeatedParty> {
  const opener = await connect(url, { way: "host", name: "", mode: "level1", difficulty: "normal", isPublic: false });
  const clients: ScriptedClient[] = [];
  let roomId = "";
  while (clients.length < MAX_HEROES) {
    const seatToken = clients.length === 0 ? opener.seatToken : undefined;
    const { reservation } = await requestEntry(url, { way: "join", name: "", code: opener.party.code, seatToken });
    ({ roomId } = reservation);
    clients.push(await ScriptedClient.join(url + SOCKET_PATH, reservation));
  }
  return { roomId, clients };
}

async function seatEmpty(url: string): Promise<SeatedParty> {
  const clients: ScriptedClient[] = [];
  let roomId = "";
  while (clients.length < MAX_HEROES) {
    const path = roomId ? `joinById/${roomId}` : `create/${BASELINE_ROOM}`;
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
    const reservation = (await (await fetch(`${url}/matchmake/${path}`, request)).json()) as Admission["reservation"];
    ({ roomId } = reservation);
    clients.push(await ScriptedClient.join(url, reservation));
  }
  return { roomId, clients };
}

interface Player {
  readonly client: ScriptedClient;
  readonly script: readonly ScriptedFrame[];
  /** The local time at which its song is at 0. */
  readonly originMs: number;
  next: number;
  nextMs: number;
}

/**
 * Simulated parties that cost less CPU than the server spends on them, which real clients do not. Each player sends
 * what the build's own client would, prerecorded and in time with its song, and reads patches without decoding them.
 */
export class LoadGenerator {
  /** The furthest that any message has been sent behind its time, since this was last set to 0. */
  worstLagMs = 0;
  private readonly scripts: readonly ScriptedFrame[][];
  private readonly players: Player[] = [];
  private readonly timer = setInterval(() => this.play(), 2);

  constructor(
    private readonly build: Build,
    private readonly host: ServerProcess<CapacityQuery>,
    private readonly kind: CapacityHostKind,
  ) {
    this.scripts = recordScripts(build);
  }

  async growTo(rooms: number): Promise<void> {
    const seatParty = this.kind === "game" ? seatGame : seatEmpty;
    while (this.players.length < rooms * MAX_HEROES) {
      const length = Math.min(SEATED_AT_ONCE, rooms - this.players.length / MAX_HEROES);
      for (const party of await Promise.all(Array.from({ length }, () => seatParty(this.host.url, this.build))))
        await this.start(party);
    }
  }

  leave(): void {
    for (const { client } of this.players.splice(0)) client.leave();
  }

  stop(): void {
    clearInterval(this.timer);
    for (const { client } of this.players.splice(0)) client.destroy();
  }

  private async start({ roomId, clients }: SeatedParty): Promise<void> {
    for (const client of clients) client.send(READY);
    const serverOriginMs = (await this.host.ask({ ask: "originMs", roomId })) - clockBaseMs();
    clients.forEach((client, seat) => {
      // Real players' frames are not synchronised, so they are staggered.
      const originMs = serverOriginMs + DELAY_MS + ((this.players.length * 7) % 33);
      const script = this.scripts[seat] ?? [];
      this.players.push({ client, script, originMs, next: 0, nextMs: originMs + (script[0]?.atMs ?? 0) });
    });
  }

  private play(): void {
    const nowMs = performance.now();
    for (const player of this.players) {
      const { client, script } = player;
      while (player.nextMs <= nowMs) {
        this.worstLagMs = Math.max(this.worstLagMs, nowMs - player.nextMs);
        const [due, next] = [script[player.next], script[++player.next]];
        if (!due || !next) throw new Error("The input script has run out");
        client.send(due.frame);
        player.nextMs = player.originMs + next.atMs;
        if (player.next % DRAIN_EVERY === 0) client.drain();
      }
    }
  }
}
