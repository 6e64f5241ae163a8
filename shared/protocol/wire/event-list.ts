import type { EventOf, EventType, GameEvent } from "../events.ts";
import { ABILITIES, ATTRIBUTES } from "../growth.ts";
import * as names from "../names.ts";
import { flag, natural, oneOf, real, tickTime, whole, type Codec, type Codecs } from "./codecs.ts";
import { Layout } from "./layout.ts";

const enemyMove = oneOf(names.ENEMY_MOVES);
const ability = oneOf(ABILITIES);
const strength = oneOf(names.STRENGTHS);

const FIELDS: { readonly [Type in EventType]: Codecs<Omit<EventOf<Type>, "type" | "t">> } = {
  spawn: { id: whole, kind: oneOf(["hero", ...names.ENEMY_KINDS]), x: real, y: real },
  state: { id: whole, state: oneOf(names.ENEMY_STATES) },
  attack: { id: whole, move: enemyMove, strength },
  hit: {
    source: whole,
    target: whole,
    move: oneOf(names.HIT_MOVES),
    damage: real,
    strength,
    interrupts: flag,
    knockback: real,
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

const eventType = oneOf(Object.keys(FIELDS) as EventType[]);
const LAYOUTS = Object.fromEntries(
  Object.entries(FIELDS).map(([type, fields]) => [
    type,
    new Layout<{ readonly t: number }>({ t: tickTime, ...fields }),
  ]),
) as Record<EventType, Layout<{ readonly t: number }>>;

/**
 * Each event is sent as its differences from the last of its type in the batch, so one more hit of a blast or a burst
 * takes about three bytes. They ride inside the patch, which saves a second write to every socket.
 */
export const eventList: Codec<readonly GameEvent[]> = {
  encode(bytes, events, it) {
    const lastSent = new Map<EventType, unknown[]>();
    natural.encode(bytes, events.length, it);
    for (const event of events) {
      const layout = LAYOUTS[event.type];
      const sent = lastSent.get(event.type) ?? layout.nothingSent();
      lastSent.set(event.type, sent);
      eventType.encode(bytes, event.type, it);
      layout.write(bytes, event, it, layout.comparer()(event, sent), sent);
    }
  },
  decode(bytes, it) {
    const last = new Map<EventType, GameEvent>();
    return Array.from({ length: natural.decode(bytes, it) }, () => {
      const type = eventType.decode(bytes, it);
      const event = { type, ...LAYOUTS[type].read(bytes, it, last.get(type)) } as GameEvent;
      last.set(type, event);
      return event;
    });
  },
};
