import type { GameEvent } from "../../shared/protocol/events.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import type { HeroView, WorldView } from "../../shared/protocol/view.ts";
import { asSent } from "../../shared/protocol/wire/input-batch.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { heroOf } from "./event-queue.ts";
import { PredictedEventLog, type PlayStats } from "./predicted-event-log.ts";
import type { InputBatcher } from "./input-batcher.ts";
import { Prediction } from "./prediction.ts";
import type { SnapshotBuffer } from "./snapshot-buffer.ts";

/** How often a player who is marked away says that they are back. */
const RECLAIM_MS = 200;

export interface LocalSeat {
  readonly heroId: number;
  readonly batcher: InputBatcher;
  readonly stats: PlayStats;
}

/** The player's side of a run: input out, and its effects shown at once. */
export class LocalPlayer {
  /** Undefined while a stand-in has the hero, which is then shown like any other. */
  prediction: Prediction | undefined;
  private readonly eventLog: PredictedEventLog;
  private reclaimedMs = -Infinity;

  constructor(
    readonly seat: LocalSeat,
    private readonly rules: Rules,
    private readonly snapshots: SnapshotBuffer,
  ) {
    this.eventLog = new PredictedEventLog(seat.heroId, seat.stats, rules.hero.hitGraceMs);
  }

  /** Takes in the newest snapshot. Returns those of its events that have not been shown already. */
  reconcile(events: readonly GameEvent[], isAway: boolean): readonly GameEvent[] {
    const { heroId } = this.seat;
    const known = this.snapshots.newest.heroes.find(({ id }) => id === heroId);
    const news = this.prediction
      ? events.filter((event) => (heroOf(event) !== heroId && event.type !== "shard") || this.eventLog.settle(event))
      : events;
    if (known) this.eventLog.expire(known.tick);
    if (!known || isAway) this.prediction = undefined;
    else if (this.prediction) this.prediction.reconcile(known, events);
    else this.prediction = new Prediction(known, this.rules, this.snapshots);
    return news;
  }

  /** Steers every tick up to `dueTick`, and returns the events foreseen. */
  steer(dueTick: number, inputSource: InputSource, viewAt: (tick: number, own: HeroView) => WorldView): GameEvent[] {
    const { prediction, seat } = this;
    const foreseen: GameEvent[] = [];
    if (!prediction) return foreseen;
    for (let tick = prediction.nextTick(dueTick); tick <= dueTick; tick++) {
      const input = asSent(inputSource.readInput(viewAt(tick, prediction.hero), tick), tick);
      seat.batcher.add(tick, input);
      seat.stats.ticks++;
      foreseen.push(...prediction.step(input));
    }
    seat.batcher.flushIfDue();
    for (const event of foreseen) this.eventLog.show(event);
    return foreseen;
  }

  /** With no tick to send, as in a count-in after a pause or while away, the room is still told that someone is here. */
  standBy(localMs: number): void {
    if (localMs - this.reclaimedMs < RECLAIM_MS) return;
    this.reclaimedMs = localMs;
    this.seat.batcher.flush();
  }
}
