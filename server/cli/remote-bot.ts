import { randomUUID } from "node:crypto";
import { connect } from "../../client/net/connect.ts";
import type { RoomSession } from "../../client/net/room-session.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import { TempoMap, type Tempo } from "../../shared/time/tempo-map.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import {
  heroIdOfSeat,
  BOT_NAMES,
  type BotName,
  type Difficulty,
  type Grade,
  type Mode,
} from "../../shared/protocol/names.ts";
import type { Entry, RunOptions, SeatView } from "../../shared/protocol/party.ts";
import { faultIn } from "../balance/modules/fault.ts";
import { controllerOf } from "../balance/modules/threaded-bot.ts";
import type { Controller } from "../balance/seat.ts";
import { isModule, type AnyBotSpec } from "../bots/spec.ts";
import type { ModeOptions } from "../../shared/protocol/runs.ts";

export interface RemotePlan {
  readonly serverUrl: string;
  readonly bot: AnyBotSpec;
  readonly seed: number;
  readonly loadout?: Loadout | undefined;
  /** Whether the bot asks for a rematch after each run. */
  readonly playsOn: boolean;
  /** How long the bot tries to get back to its room. */
  readonly patienceMs?: number;
}

export interface BotTotals {
  readonly heroSeconds: number;
  readonly grades: Record<Grade, number>;
  readonly overturned: number;
  readonly damageTaken: number;
  readonly bytesDown: number;
}

const nameOf = (kind: BotName): string => `${kind} bot`;

/** Among the seats, a bot like this one shows as a player, and only its name tells it apart. */
const isPerson = ({ bot, name }: SeatView): boolean => !bot && !BOT_NAMES.some((kind) => name === nameOf(kind));

/** A bot in a player's seat, driven sixty times a second through the browser's own netcode. */
export class RemoteBot {
  /** Resolves when the bot's run or its session ends, or a user's module fails. */
  readonly finished: Promise<void>;
  /** What that module did. The bot has then left its seat. */
  fault: string | undefined;
  private readonly id = randomUUID();
  private frames: NodeJS.Timeout | undefined;
  private run: { readonly key: string; readonly tempo: TempoMap; readonly inputSource: Controller } | undefined;

  constructor(
    readonly session: RoomSession,
    private readonly plan: RemotePlan,
  ) {
    this.finished = new Promise((finish) => {
      const missedRun = session.party.status === "ended" ? session.party.runNumber : undefined;
      const react = (): void => {
        const { status, runNumber, seats } = session.party;
        const isWaiting = status === "lobby" || status === "ended";
        if (session.refusal || (status === "ended" && runNumber !== missedRun && !plan.playsOn)) finish();
        else if (isWaiting && !seats.find(({ seat }) => seat === session.seat)?.ready)
          session.send({ type: "ready", ready: true });
      };
      this.frames = setInterval(() => {
        this.fault = faultIn(() => this.drive());
        if (!this.fault) return;
        this.stop();
        finish();
      }, TICK_MS);
      session.onChange(react);
      react();
    });
  }

  stop(): void {
    clearInterval(this.frames);
    this.session.leave();
  }

  private drive(): void {
    const { session, plan } = this;
    const { rules, tempo, level, party, world } = session.state;
    if (!rules || session.seat === undefined || session.reconnecting) return;
    // A bot plans ahead, so it cannot follow a run that has gone back in time.
    if (this.run?.key !== session.runKey) {
      const setup = {
        heroId: heroIdOfSeat(session.seat),
        rules,
        tempo: new TempoMap(tempo),
        level,
        seed: plan.seed + party.runNumber * 1000,
        hasLeader: () => session.party.seats.some(isPerson),
      };
      this.run = { key: session.runKey, tempo: setup.tempo, inputSource: controllerOf(plan.bot, setup, this.id) };
    }
    this.run.tempo.follow(world?.timingPoints);
    session.drive(performance.now(), this.run.inputSource);
    const choice = world?.upgradeStep && this.run.inputSource.choose(world);
    if (choice) session.choose(choice);
  }
}

/** The room with this code, or a new public one: solo for one hero, and co-op for more. */
export type RoomTarget =
  | { readonly code: string }
  | (RunOptions & { readonly mode: Mode; readonly difficulty: Difficulty; readonly options?: ModeOptions });

/** A tempo in the form in which an entry takes it. */
export function tempoOptions(tempo: Tempo | undefined): RunOptions {
  if (!tempo) return {};
  const { beatsPerBar } = tempo;
  // Naming the tempo would fix it.
  if ("bpm" in tempo && tempo.changes) return { beatsPerBar };
  return "bpm" in tempo ? { bpm: tempo.bpm, beatsPerBar } : { song: { beats: tempo.beats }, beatsPerBar };
}

/** Seats a whole party before any of it is ready. If one is refused, the rest leave again. */
export async function seatBots(plan: RemotePlan, target: RoomTarget, heroes: number): Promise<RemoteBot[]> {
  const playedBy: BotName = isModule(plan.bot) ? "custom" : plan.bot.persona;
  const player = { name: nameOf(playedBy), playedBy, ...plan.loadout };
  const sessions: RoomSession[] = [];
  try {
    let entry: Entry =
      "code" in target
        ? { way: "join", ...player, ...target }
        : { way: heroes === 1 ? "solo" : "host", ...player, isPublic: true, ...target };
    while (sessions.length < heroes) {
      const session = await connect(plan.serverUrl, entry, { patienceMs: plan.patienceMs, waitsFor: "room" });
      sessions.push(session);
      entry = { way: "join", ...player, code: session.party.invite?.seat ?? session.party.code };
    }
  } catch (error) {
    for (const session of sessions) session.leave();
    throw error;
  }
  return sessions.map((session) => new RemoteBot(session, plan));
}

export function totalsOf(bots: readonly RemoteBot[]): BotTotals {
  const sum = (of: (session: RoomSession) => number): number =>
    bots.reduce((total, { session }) => total + of(session), 0);
  const graded = (grade: Grade): number => sum(({ stats }) => stats.grades[grade]);
  return {
    heroSeconds: Number((sum(({ stats }) => stats.ticks) / TICKS_PER_SECOND).toFixed(3)),
    grades: { perfect: graded("perfect"), good: graded("good"), miss: graded("miss") },
    overturned: sum(({ stats }) => stats.overturned),
    damageTaken: Number(sum(({ stats }) => stats.damageTaken).toFixed(3)),
    bytesDown: sum(({ bytesDown }) => bytesDown),
  };
}
