import { MAX_LAG_TICKS, tickToMs } from "../../time/ticks.ts";
import { clamp, isDirection, lengthOf } from "../../space/geometry.ts";
import { MAX_PRESSES_PER_TICK, type HeroInput, type Press } from "../input.ts";
import { ACTIONS } from "../names.ts";

/** A hero's input for consecutive ticks. An empty batch only says that the player is still there. */
export interface InputBatch {
  /** The run that the input is for. Only its lowest byte is sent. */
  readonly runNumber: number;
  readonly firstTick: number;
  readonly inputs: readonly HeroInput[];
}

export const MAX_BATCH_TICKS = MAX_LAG_TICKS;

/** Every field is a small integer, so no message can carry a NaN, an infinity or an overlong vector. */
const HEADER_BYTES = 5;
const TICK_BYTES = 7;
const PRESS_BYTES = 3;
const MOVE_STEPS = 127;
const AIM_STEPS = 32_767;
const AGE_STEPS_PER_MS = 20;
const FIRING = 0x10;
const JUMP = 0x20;
const PRESS_COUNT = 0x0f;

const stepsOf = (value: number, most: number): number => clamp(Math.round(value), -most, most) || 0;

function writeInput(data: DataView, start: number, input: HeroInput, tick: number): number {
  const presses = input.presses.slice(0, MAX_PRESSES_PER_TICK);
  const moveScale = MOVE_STEPS / Math.max(1, lengthOf(input.moveX, input.moveY));
  const aimLength = lengthOf(input.aimX, input.aimY);
  const aimScale = isDirection(aimLength) ? AIM_STEPS / aimLength : 0;
  data.setUint8(start, presses.length | (input.firing ? FIRING : 0) | (input.jump ? JUMP : 0));
  data.setInt8(start + 1, stepsOf(input.moveX * moveScale, MOVE_STEPS));
  data.setInt8(start + 2, stepsOf(input.moveY * moveScale, MOVE_STEPS));
  data.setInt16(start + 3, stepsOf(input.aimX * aimScale, AIM_STEPS));
  data.setInt16(start + 5, stepsOf(input.aimY * aimScale, AIM_STEPS));
  let at = start + TICK_BYTES;
  for (const { action, atMs } of presses) {
    const age = Number.isFinite(atMs) ? tickToMs(tick) - atMs : Infinity;
    data.setUint8(at, ACTIONS.indexOf(action));
    data.setInt16(at + 1, stepsOf(age * AGE_STEPS_PER_MS, 0x7fff));
    at += PRESS_BYTES;
  }
  return at;
}

export function encodeBatch({ runNumber, firstTick, inputs }: InputBatch): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + inputs.length * (TICK_BYTES + MAX_PRESSES_PER_TICK * PRESS_BYTES));
  const data = new DataView(bytes.buffer);
  data.setUint8(0, runNumber);
  data.setUint32(1, firstTick);
  const end = inputs.reduce((at, input, index) => writeInput(data, at, input, firstTick + index), HEADER_BYTES);
  return bytes.subarray(0, end);
}

// A `DataView` would take longer to make than a batch takes to read.
const uint8At = (bytes: Uint8Array, at: number): number => bytes[at] ?? 0;
const int8At = (bytes: Uint8Array, at: number): number => (uint8At(bytes, at) << 24) >> 24;
const int16At = (bytes: Uint8Array, at: number): number => (int8At(bytes, at) << 8) | uint8At(bytes, at + 1);

/** Returns undefined for bytes that are not exactly one batch. */
export function decodeBatch(bytes: Uint8Array): InputBatch | undefined {
  const { length } = bytes;
  if (length < HEADER_BYTES) return undefined;
  const firstTick = ((int16At(bytes, 1) << 16) | (int16At(bytes, 3) & 0xffff)) >>> 0;
  const inputs: HeroInput[] = [];
  for (let start = HEADER_BYTES; start < length;) {
    const flags = uint8At(bytes, start);
    const count = flags & PRESS_COUNT;
    const end = start + TICK_BYTES + count * PRESS_BYTES;
    if (count > MAX_PRESSES_PER_TICK || end > length || inputs.length === MAX_BATCH_TICKS) return undefined;
    const presses: Press[] = [];
    for (let at = start + TICK_BYTES; at < end; at += PRESS_BYTES) {
      const action = ACTIONS[uint8At(bytes, at)];
      if (!action) return undefined;
      presses.push({ action, atMs: tickToMs(firstTick + inputs.length) - int16At(bytes, at + 1) / AGE_STEPS_PER_MS });
    }
    inputs.push({
      moveX: int8At(bytes, start + 1) / MOVE_STEPS,
      moveY: int8At(bytes, start + 2) / MOVE_STEPS,
      aimX: int16At(bytes, start + 3) / AIM_STEPS,
      aimY: int16At(bytes, start + 5) / AIM_STEPS,
      firing: (flags & FIRING) !== 0,
      jump: (flags & JUMP) !== 0,
      presses,
    });
    start = end;
  }
  return { runNumber: uint8At(bytes, 0), firstTick, inputs };
}

/** The input as the server will read it. A client predicts from this, so both ends grade the same timestamp. */
export const asSent = (input: HeroInput, tick: number): HeroInput =>
  decodeBatch(encodeBatch({ runNumber: 0, firstTick: tick, inputs: [input] }))?.inputs[0] ?? input;
