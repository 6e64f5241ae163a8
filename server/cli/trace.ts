import { beatOf, isBeatTick, tickToMs } from "../../shared/time/ticks.ts";
import type { EventOf, EventType, GameEvent } from "../../shared/protocol/events.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { BotRun, type BotRunSetup } from "../balance/bot-run.ts";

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

function eventLine(event: GameEvent): string {
  const fields = PUBLIC_FIELDS[event.type];
  if (!fields) return "";
  const values: Record<string, unknown> = event;
  return line(Object.fromEntries(["type", "t", ...fields].map((field) => [field, values[field]])));
}

function beatLine({ tick, heroes, enemies }: WorldView): string {
  if (!isBeatTick(tick)) return "";
  const actors = [...heroes, ...enemies].map(({ id, x, y, hp }) => ({ id, x, y, hp }));
  return line({ type: "beat", t: tickToMs(tick), beat: beatOf(tick), actors });
}

/** Plays a run and returns its trace, one JSON object a line. A `beat` line follows the events of its own tick. */
export function traceOf(setup: BotRunSetup): string {
  let trace = "";
  let end = "";
  const run = new BotRun(setup, (event) => {
    if (event.type === "end") end = eventLine(event);
    else trace += eventLine(event);
  });
  const { view } = run.simulation;
  trace += beatLine(view);
  while (!view.outcome) {
    run.step();
    trace += beatLine(view);
  }
  return trace + end;
}
