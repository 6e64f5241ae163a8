import type { EventOf, EventType, GameEvent } from "../../shared/protocol/events.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { timingPointsSchema } from "../../shared/time/tempo-schema.ts";
import { msToTicks } from "../../shared/time/ticks.ts";

/** Users script against these. Every other event and field is the game's own, and is free to change. */
const PUBLIC_FIELDS: { readonly [Type in EventType]?: readonly (keyof EventOf<Type>)[] } = {
  spawn: ["id", "kind", "x", "y"],
  state: ["id", "state"],
  attack: ["id", "move", "strength"],
  hit: ["source", "target", "move", "damage", "interrupts", "knockback"],
  judge: ["id", "action", "grade", "errorMs"],
  anchor: ["due", "cause"],
  phase: ["phase"],
  gate: ["state"],
  tempo: ["beat", "bpm"],
  death: ["id"],
  revive: ["id"],
  round: ["round"],
  pick: ["id", "ability"],
  upgrade: ["id", "attribute"],
  room: ["kind", "template"],
  stage: ["stage"],
  end: ["outcome"],
};

const dropBinaryNoise = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(6)) : value;

const line = (record: object): string => `${JSON.stringify(record, dropBinaryNoise)}\n`;

/**
 * A beat can fall between two ticks, and what happens on it is decided in the later one. The trace gives that tick the
 * beat's exact time, so that a beat's events and its `beat` line agree at any tempo.
 */
function traceTime(tickMs: number, tempo: TempoMap): number {
  const tick = msToTicks(tickMs);
  return tempo.isBeatTick(tick) ? tempo.msAt(tempo.beatOf(tick)) : tickMs;
}

function eventLine(event: GameEvent, tempo: TempoMap): string {
  // A recording's events can have any type at all.
  const fields = Object.hasOwn(PUBLIC_FIELDS, event.type) && PUBLIC_FIELDS[event.type];
  if (!fields) return "";
  const values: Record<string, unknown> = { ...event };
  if (event.type !== "end") values.t = traceTime(event.t, tempo);
  if (event.type === "anchor") values.due = traceTime(event.due, tempo);
  return line(Object.fromEntries(["type", "t", ...fields].map((field) => [field, values[field]])));
}

/** Writes a run's trace, one JSON object a line. A `beat` line follows the events of its own tick, and `end` comes last. */
export class Trace {
  private lines = "";
  private end = "";

  constructor(private readonly tempo: TempoMap) {}

  addEvent(event: GameEvent): void {
    if (event.type === "tempo") this.tempo.follow(timingPointsSchema.parse([...this.tempo.points, event]));
    if (event.type === "end") this.end = eventLine(event, this.tempo);
    else this.lines += eventLine(event, this.tempo);
  }

  /** Call this for every tick from 0, after its events. */
  addTick({ tick, heroes, enemies }: Pick<WorldView, "tick" | "heroes" | "enemies">): void {
    const { tempo } = this;
    if (!tempo.isBeatTick(tick)) return;
    const beat = tempo.beatOf(tick);
    const actors = [...heroes, ...enemies].map(({ id, x, y, hp }) => ({ id, x, y, hp }));
    this.lines += line({ type: "beat", t: tempo.msAt(beat), beat, actors });
  }

  /** The lines since the last call, so that a long trace need not be held whole. */
  take(): string {
    const { lines } = this;
    this.lines = "";
    return lines;
  }

  finish(): string {
    return this.take() + this.end;
  }
}
