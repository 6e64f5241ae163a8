import { IDLE_INPUT, MAX_PRESSES_PER_TICK, type HeroInput, type RunCommand } from "../../shared/protocol/input.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { dataOf, type Bytes } from "../../shared/replay/container.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { CallLog, Simulation } from "./simulation.ts";

/** A call's first byte. Any other is `apply`, for the hero of that id. */
const ADVANCE = 0;
const COMMAND = 255;

/** Bits 0 to 3 of an input's flags say which of these differ from the hero's last input. */
const AXES = ["moveX", "moveY", "aimX", "aimY"] as const;
const FIRING = 0x10;
const JUMP = 0x20;
const PRESSES = 0x40;
/** A player's aim comes off the wire in these steps, so it fits two bytes. Any other value follows `ESCAPE` whole. */
const STEPS = 32_767;
const ESCAPE = -32_768;
const MAX_INPUT_BYTES = 3 + 10 * AXES.length;
/** For each UTF-16 code unit. */
const MAX_UTF8_BYTES = 3;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

type Axes = Record<(typeof AXES)[number], number>;
/** Every real input differs from this one in all of its axes. */
const UNKNOWN_AXES = { ...IDLE_INPUT, moveX: NaN, moveY: NaN, aimX: NaN, aimY: NaN };

/** It tells 0 from −0, as `Object.is` does, but the engine compiles it in line. */
const differs = (a: number, b: number): boolean => a !== b || (a === 0 && 1 / a !== 1 / b);

/** Every call that changed a simulation, exactly and in order. It is all that a room spends on a recording. */
export class InputLog implements CallLog {
  setup!: RunSpec;
  private buffer = new Uint8Array(4096);
  private data = dataOf(this.buffer);
  private at = 0;
  private readonly latest: Axes[] = [];

  /** A copy of the log so far. */
  get bytes(): Bytes {
    return this.buffer.slice(0, this.at);
  }

  get length(): number {
    return this.at;
  }

  /** The bytes from `start` on. They are not copied, so use them at once. */
  since(start: number): Uint8Array {
    return this.buffer.subarray(start, this.at);
  }

  /** Writes each hero's next input in full, so that the log can be read from here on. Returns the length so far. */
  mark(): number {
    for (let heroId = 1; heroId <= MAX_HEROES; heroId++) this.latest[heroId] = { ...UNKNOWN_AXES };
    return this.at;
  }

  /** Replaces the log with a stored one, to which it then appends. */
  restore(spec: RunSpec, bytes: Uint8Array): void {
    this.setup = spec;
    this.at = 0;
    this.reserve(bytes.length);
    this.buffer.set(bytes);
    this.at = bytes.length;
    this.mark();
  }

  begin(spec: RunSpec): void {
    this.setup = spec;
  }

  advance(): void {
    this.reserve(1);
    this.buffer[this.at++] = ADVANCE;
  }

  apply(heroId: number, lagTicks: number, input: HeroInput): void {
    this.reserve(MAX_INPUT_BYTES);
    const { buffer, at: start } = this;
    const latest = (this.latest[heroId] ??= { ...IDLE_INPUT });
    let flags = (input.firing ? FIRING : 0) | (input.jump ? JUMP : 0) | (input.presses.length > 0 ? PRESSES : 0);
    this.at += 3;
    // Written out, because a loop over computed keys costs three times as much, for every hero on every tick.
    if (differs(input.moveX, latest.moveX)) flags |= this.writeAxis((latest.moveX = input.moveX), 1);
    if (differs(input.moveY, latest.moveY)) flags |= this.writeAxis((latest.moveY = input.moveY), 2);
    if (differs(input.aimX, latest.aimX)) flags |= this.writeAxis((latest.aimX = input.aimX), 4);
    if (differs(input.aimY, latest.aimY)) flags |= this.writeAxis((latest.aimY = input.aimY), 8);
    buffer[start] = heroId;
    buffer[start + 1] = lagTicks;
    buffer[start + 2] = flags;
    if (flags & PRESSES) this.writeJson(input.presses.slice(0, MAX_PRESSES_PER_TICK));
  }

  command(command: RunCommand): void {
    this.reserve(1);
    this.buffer[this.at++] = COMMAND;
    this.writeJson(command);
  }

  /** Returns `flag`. */
  private writeAxis(value: number, flag: number): number {
    const steps = Math.round(value * STEPS) | 0;
    const fits = Math.abs(steps) <= STEPS && !differs(steps / STEPS, value);
    this.data.setInt16(this.at, fits ? steps : ESCAPE);
    if (!fits) this.data.setFloat64(this.at + 2, value);
    this.at += fits ? 2 : 10;
    return flag;
  }

  private writeJson(value: unknown): void {
    const text = JSON.stringify(value);
    this.reserve(2 + MAX_UTF8_BYTES * text.length);
    const { written } = encoder.encodeInto(text, this.buffer.subarray(this.at + 2));
    this.data.setUint16(this.at, written);
    this.at += 2 + written;
  }

  private reserve(bytes: number): void {
    if (this.at + bytes <= this.buffer.length) return;
    const grown = new Uint8Array(2 * (this.at + bytes));
    grown.set(this.buffer);
    [this.buffer, this.data] = [grown, dataOf(grown)];
  }
}

/** A simulation, or anything else that wants to hear a log's calls. */
interface CallTarget {
  readonly view: Pick<Simulation["view"], "tick" | "outcome">;
  advance(): void;
  apply(heroId: number, tick: number, input: HeroInput): unknown;
  command(command: RunCommand): unknown;
}

/** Makes the logged calls again. It yields once each tick has had all its calls. Throws on bytes that are no log. */
export function* repeatCalls(
  log: Uint8Array,
  simulation: CallTarget,
  beforeAdvance?: () => void,
): Generator<undefined, undefined> {
  const data = dataOf(log);
  const latest: HeroInput[] = [];
  let at = 0;
  const take = (bytes: number): number => (at += bytes) - bytes;
  const readAxis = (): number => {
    const steps = data.getInt16(take(2));
    return steps === ESCAPE ? data.getFloat64(take(8)) : steps / STEPS;
  };
  const readJson = <Value>(): Value => {
    const start = take(data.getUint16(take(2)));
    return JSON.parse(decoder.decode(log.subarray(start, at))) as Value;
  };
  const readInput = (before: HeroInput): HeroInput => {
    const flags = data.getUint8(take(1));
    const moveX = flags & 1 ? readAxis() : before.moveX;
    const moveY = flags & 2 ? readAxis() : before.moveY;
    const aimX = flags & 4 ? readAxis() : before.aimX;
    const aimY = flags & 8 ? readAxis() : before.aimY;
    const presses = flags & PRESSES ? readJson<HeroInput["presses"]>() : [];
    return { moveX, moveY, aimX, aimY, firing: (flags & FIRING) !== 0, jump: (flags & JUMP) !== 0, presses };
  };

  while (at < log.length && !simulation.view.outcome) {
    const call = data.getUint8(take(1));
    if (call === ADVANCE) {
      yield;
      beforeAdvance?.();
      simulation.advance();
    } else if (call === COMMAND) {
      simulation.command(readJson());
    } else {
      const tick = simulation.view.tick - data.getUint8(take(1));
      simulation.apply(call, tick, (latest[call] = readInput(latest[call] ?? IDLE_INPUT)));
    }
  }
  yield;
}
