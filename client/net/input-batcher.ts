import type { HeroInput } from "../../shared/protocol/input.ts";
import { encodeBatch, MAX_BATCH_TICKS } from "../../shared/protocol/wire/input-batch.ts";

/** Ticks of input in one message. Thirty messages a second cost a server much less than sixty. */
export const BATCH_TICKS = 2;

/** Gathers one run's input into batches. */
export class InputBatcher {
  private inputs: HeroInput[] = [];
  private firstTick = 0;

  constructor(
    private readonly runNumber: number,
    private readonly send: (bytes: Uint8Array) => void,
  ) {}

  add(tick: number, input: HeroInput): void {
    const { length } = this.inputs;
    if (length > 0 && (tick !== this.firstTick + length || length === MAX_BATCH_TICKS)) this.flush();
    if (this.inputs.length === 0) this.firstTick = tick;
    this.inputs.push(input);
  }

  /** A press does not wait for its batch to fill. */
  flushIfDue(): void {
    if (this.inputs.length >= BATCH_TICKS || this.inputs.some(({ presses }) => presses.length > 0)) this.flush();
  }

  /** Sends the batch even if it is empty, which tells the room that the player is still there. */
  flush(): void {
    const { runNumber, firstTick, inputs } = this;
    this.inputs = [];
    this.send(encodeBatch({ runNumber, firstTick, inputs }));
  }
}
