import { BotFault } from "./fault.ts";

/** What a bot's thread can be doing. Only the first is all the game's own code. */
const STEPS = ["start", "import", "factory", "act", "choose", "idle"] as const;
export type Step = (typeof STEPS)[number];

const STEP_NAMES: Record<Step, string> = {
  start: "its thread",
  import: "its import",
  factory: "its default export",
  act: "act",
  choose: "choose",
  idle: "a timer or callback of its own",
};

/** The places of the counters at the start of the memory. */
const [ANSWERS, CALLS, STEP, TICK, HERO_ID, THREAD_ID, PRINTING, LOG_LENGTH] = [0, 1, 2, 3, 4, 5, 6, 7];
const COUNTERS = 8;
const LOG_BYTES = 2 ** 18;

/**
 * The memory that a bot's thread shares with the thread that waits for it. The bot's thread notes each call here with
 * a few plain stores, so the other can tell where it hung, and can still read the run up to there.
 */
export class ThreadState {
  private readonly counters: Int32Array;
  private readonly log: Uint8Array;

  constructor(
    private readonly file: string,
    readonly memory = new SharedArrayBuffer(COUNTERS * Int32Array.BYTES_PER_ELEMENT + LOG_BYTES),
  ) {
    this.counters = new Int32Array(memory, 0, COUNTERS);
    this.log = new Uint8Array(memory, this.counters.byteLength);
  }

  /** It changes whenever the thread gets on to another step. */
  get calls(): number {
    return Atomics.load(this.counters, CALLS);
  }

  get step(): Step {
    return STEPS[Atomics.load(this.counters, STEP)] ?? "start";
  }

  /** The system's id of the thread, or 0 where that is not known. */
  get threadId(): number {
    return Atomics.load(this.counters, THREAD_ID);
  }

  set threadId(id: number) {
    Atomics.store(this.counters, THREAD_ID, id);
  }

  get isPrinting(): boolean {
    return Atomics.load(this.counters, PRINTING) === 1;
  }

  set isPrinting(isPrinting: boolean) {
    Atomics.store(this.counters, PRINTING, Number(isPrinting));
  }

  /** `heroId` is 0 for a step that is for no hero. */
  enter(step: Step, tick = 0, heroId = 0): void {
    const { counters } = this;
    counters[CALLS] = (counters[CALLS] ?? 0) + 1;
    counters[STEP] = STEPS.indexOf(step);
    counters[TICK] = tick;
    counters[HERO_ID] = heroId;
  }

  /** `cause` says what the present step did, such as "threw TypeError". */
  faultOf(cause: string): BotFault {
    const [tick, heroId] = [Atomics.load(this.counters, TICK), Atomics.load(this.counters, HERO_ID)];
    const when = heroId === 0 ? "before tick 0" : `at tick ${tick}, for hero ${heroId}`;
    return new BotFault(`${this.file}: ${this.step === "idle" ? "" : `${when}, `}${STEP_NAMES[this.step]} ${cause}`);
  }

  announceAnswer(): void {
    Atomics.add(this.counters, ANSWERS, 1);
    Atomics.notify(this.counters, ANSWERS);
  }

  /** Returns whether there is an answer beyond the `taken` so far. */
  waitForAnswer(taken: number, ms: number): boolean {
    Atomics.wait(this.counters, ANSWERS, taken, ms);
    return Atomics.load(this.counters, ANSWERS) !== taken;
  }

  /** Adds to the end of the run's input log. Returns false, and adds nothing, if that is full. */
  appendLog(bytes: Uint8Array): boolean {
    const length = this.counters[LOG_LENGTH] ?? 0;
    if (length + bytes.length > LOG_BYTES) return false;
    this.log.set(bytes, length);
    this.counters[LOG_LENGTH] = length + bytes.length;
    return true;
  }

  takeLog(): Uint8Array {
    return this.log.slice(0, Atomics.exchange(this.counters, LOG_LENGTH, 0));
  }
}
