import type { GameEvent } from "../../shared/protocol/events.ts";
import type { InputSource } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { asSent } from "../../shared/protocol/wire/input-batch.ts";

import { heroOf } from "./event-queue.ts";
import { PredictedEventLog, type PlayStats } from "./predicted-event-log.ts";
import type { InputBatcher } from "./input-batcher.ts";
import { Prediction } from "./prediction.ts";
import type { PredictionSetup } from "./predicted-combat.ts";

/** How often a player who is marked away says that they are back. */
const KEEP_ALIVE_MS = 200;

export interface LocalSeat {
  readonly heroId: number;
  readonly batcher: InputBatcher;
  readonly stats: PlayStats;
}

/** The local player in one run. It reads their input, sends it, and predicts its effects. */
export class LocalPlayer {
  /** Undefined while a stand-in has the hero, which is then shown like any other. */
  prediction: Prediction | undefined;
  private readonly eventLog: PredictedEventLog;
  private keptAliveMs = -Infinity;

  constructor(
    readonly seat: LocalSeat,
    private readonly setup: PredictionSetup,
  ) {
    this.eventLog = new PredictedEventLog(seat.heroId, seat.stats);
  }

  /** Takes in the newest snapshot. Returns those of its events that have not been shown already. */
  reconcile(events: readonly GameEvent[], isAway: boolean): readonly GameEvent[] {
    const { heroId } = this.seat;
    const known = this.setup.snapshots.newest.heroes.find(({ id }) => id === heroId);
    const recoveryMs = known ? Math.max(known.stats.hitGraceMs, known.stats.hitstunMs) : 0;
    const unpredicted = this.prediction
      ? events.filter(
          (event) => (heroOf(event) !== heroId && event.type !== "shard") || this.eventLog.settle(event, recoveryMs),
        )
      : events;
    if (known) this.eventLog.expire(known.tick);
    if (!known || isAway) this.prediction = undefined;
    else if (this.prediction) this.prediction.reconcile(known);
    else this.prediction = new Prediction(known, this.setup);
    return unpredicted;
  }

  /** Reads, sends and predicts the input of every tick up to `dueTick`. Returns the predicted events. */
  readInput(
    dueTick: number,
    inputSource: InputSource,
    viewAt: (tick: number, own: HeroView) => WorldView,
  ): GameEvent[] {
    const { prediction, seat } = this;
    const predicted: GameEvent[] = [];
    if (!prediction) return predicted;
    for (let tick = prediction.nextTick(dueTick); tick <= dueTick; tick++) {
      const input = asSent(inputSource.readInput(viewAt(tick, prediction.hero), tick), tick);
      seat.batcher.add(tick, input);
      seat.stats.ticks++;
      predicted.push(...prediction.step(input));
    }
    seat.batcher.flushIfDue();
    for (const event of predicted) this.eventLog.show(event);
    return predicted;
  }

  /** Tells the room that the player is there when there is no tick to send, as in a count-in after a pause or while away. */
  keepAlive(localMs: number): void {
    if (localMs - this.keptAliveMs < KEEP_ALIVE_MS) return;
    this.keptAliveMs = localMs;
    this.seat.batcher.flush();
  }
}
