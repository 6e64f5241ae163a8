import type { EventOf, EventType, GameEvent } from "../events.ts";
import { ABILITIES, ATTRIBUTES } from "../growth.ts";
import * as names from "../names.ts";
import { flag, oneOf, real, tickTime, whole, type Codec } from "./codecs.ts";

type Layout<Type extends EventType> = {
  readonly [Key in Exclude<keyof EventOf<Type>, "type" | "t">]: Codec<EventOf<Type>[Key]>;
};

const enemyMove = oneOf(names.ENEMY_MOVES);
const ability = oneOf(ABILITIES);
const strength = oneOf(names.STRENGTHS);

const LAYOUTS: { readonly [Type in EventType]: Layout<Type> } = {
  spawn: { id: whole, kind: oneOf(["hero", ...names.ENEMY_KINDS]), x: real, y: real },
  state: { id: whole, state: oneOf(names.ENEMY_STATES) },
  attack: { id: whole, move: enemyMove, strength },
  hit: {
    source: whole,
    target: whole,
    move: oneOf(names.HIT_MOVES),
    damage: real,
    interrupts: flag,
    knockback: real,
    strength,
  },
  dodge: { id: whole, move: enemyMove },
  judge: { id: whole, action: oneOf(names.ACTIONS), grade: oneOf(names.GRADES), errorMs: real },
  act: { id: whole, act: oneOf(names.HERO_ACTS) },
  anchor: { due: tickTime, cause: oneOf(names.ANCHOR_CAUSES) },
  hold: { id: whole },
  phase: { phase: oneOf(names.PHASES), x: real, y: real },
  gate: { state: oneOf(names.GATE_STATES) },
  goal: { goal: oneOf(names.GOALS) },
  death: { id: whole },
  revive: { id: whole },
  round: { round: whole },
  pick: { id: whole, ability },
  upgrade: { id: whole, attribute: oneOf(ATTRIBUTES) },
  ability: { id: whole, ability, x: real, y: real, toX: real, toY: real, radius: real },
  end: { outcome: oneOf(names.OUTCOMES) },
};

const eventType = oneOf(Object.keys(LAYOUTS) as EventType[]);
const FIELDS = Object.fromEntries(
  Object.entries(LAYOUTS).map(([type, layout]) => [type, Object.entries({ t: tickTime, ...layout })]),
) as Record<EventType, [string, Codec<unknown>][]>;

/** About ten bytes an event. They ride inside the patch, which saves a second write to every socket. */
export const eventList: Codec<readonly GameEvent[]> = {
  encode(bytes, events, it) {
    whole.encode(bytes, events.length, it);
    for (const event of events) {
      eventType.encode(bytes, event.type, it);
      for (const [key, codec] of FIELDS[event.type]) codec.encode(bytes, event[key as keyof GameEvent], it);
    }
  },
  decode: (bytes, it) =>
    Array.from({ length: whole.decode(bytes, it) }, () => {
      const type = eventType.decode(bytes, it);
      const event: Record<string, unknown> = { type };
      for (const [key, codec] of FIELDS[type]) event[key] = codec.decode(bytes, it);
      return event as GameEvent;
    }),
};
