import type { EventOf, EventType, GameEvent } from "../../shared/protocol/events.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks } from "../../shared/time/ticks.ts";
import { BotRun, type BotRunSetup } from "../balance/bot-run.ts";
import { tempoOf } from "../balance/run-choice.ts";
import type { Simulation } from "../sim/simulation.ts";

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
  const fields = PUBLIC_FIELDS[event.type];
  if (!fields) return "";
  const values: Record<string, unknown> = { ...event };
  if (event.type !== "end") values.t = traceTime(event.t, tempo);
  if (event.type === "anchor") values.due = traceTime(event.due, tempo);
  return line(Object.fromEntries(["type", "t", ...fields].map((field) => [field, values[field]])));
}

function beatLine({ view: { tick, heroes, enemies }, tempo }: Simulation): string {
  if (!tempo.isBeatTick(tick)) return "";
  const beat = tempo.beatOf(tick);
  const actors = [...heroes, ...enemies].map(({ id, x, y, hp }) => ({ id, x, y, hp }));
  return line({ type: "beat", t: tempo.msAt(beat), beat, actors });
}

/** Plays a run and returns its trace, one JSON object a line. A `beat` line follows the events of its own tick. */
export function traceOf(setup: BotRunSetup): string {
  const tempo = new TempoMap(tempoOf(setup));
  let trace = "";
  let end = "";
  const run = new BotRun(setup, (event) => {
    if (event.type === "end") end = eventLine(event, tempo);
    else trace += eventLine(event, tempo);
  });
  const { simulation } = run;
  trace += beatLine(simulation);
  while (!simulation.view.outcome) {
    run.step();
    trace += beatLine(simulation);
  }
  return trace + end;
}
