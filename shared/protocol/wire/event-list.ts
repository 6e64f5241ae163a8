import type { EventOf, EventType, GameEvent } from "../events.ts";
import { ABILITIES, ATTRIBUTES } from "../growth.ts";
import * as names from "../names.ts";
import { bool, varint, oneOf, float, tickTime, intDelta, type Codec, type Codecs } from "./codecs.ts";
import { boon, point, roomName } from "./expedition-state.ts";
import { RecordDelta } from "./record-delta.ts";

const enemyMove = oneOf(names.ENEMY_MOVES);
const ability = oneOf(ABILITIES);
const strength = oneOf(names.STRENGTHS);

const FIELDS: { readonly [Type in EventType]: Codecs<Omit<EventOf<Type>, "type" | "t">> } = {
  spawn: { id: intDelta, kind: oneOf(["hero", ...names.ENEMY_KINDS]), x: float, y: float },
  state: { id: intDelta, state: oneOf(names.ENEMY_STATES) },
  attack: { id: intDelta, move: enemyMove, strength },
  hit: {
    source: intDelta,
    target: intDelta,
    move: oneOf(names.HIT_MOVES),
    damage: float,
    strength,
    interrupts: bool,
    knockback: float,
  },
  dodge: { id: intDelta, move: enemyMove },
  judge: { id: intDelta, action: oneOf(names.ACTIONS), grade: oneOf(names.GRADES), errorMs: float },
  act: { id: intDelta, act: oneOf(names.HERO_ACTS) },
  anchor: { due: tickTime, cause: oneOf(names.ANCHOR_CAUSES) },
  hold: { id: intDelta },
  phase: { phase: oneOf(names.PHASES), x: float, y: float },
  gate: { state: oneOf(names.GATE_STATES) },
  goal: { goal: oneOf(names.GOALS) },
  death: { id: intDelta },
  revive: { id: intDelta },
  round: { round: intDelta },
  pick: { id: intDelta, ability },
  upgrade: { id: intDelta, attribute: oneOf(ATTRIBUTES) },
  ability: { id: intDelta, ability, x: float, y: float, toX: float, toY: float, radius: float },
  room: roomName,
  stage: { stage: intDelta },
  shard: { id: intDelta, ...point, gold: float },
  boon: { id: intDelta, boon },
  end: { outcome: oneOf(names.OUTCOMES) },
};

const eventType = oneOf(Object.keys(FIELDS) as EventType[]);
const DELTAS = Object.fromEntries(
  Object.entries(FIELDS).map(([type, fields]) => [
    type,
    new RecordDelta<{ readonly t: number }>({ t: tickTime, ...fields }),
  ]),
) as Record<EventType, RecordDelta<{ readonly t: number }>>;

/**
 * Each event is sent as its differences from the last of its type in the batch, so one more hit of a blast or a burst
 * takes about three bytes. They ride inside the patch, which saves a second write to every socket.
 */
export const eventList: Codec<readonly GameEvent[]> = {
  encode(bytes, events, it) {
    const lastSent = new Map<EventType, unknown[]>();
    varint.encode(bytes, events.length, it);
    for (const event of events) {
      const delta = DELTAS[event.type];
      const sent = lastSent.get(event.type) ?? delta.nothingSent();
      lastSent.set(event.type, sent);
      eventType.encode(bytes, event.type, it);
      delta.write(bytes, event, it, delta.comparer()(event, sent), sent);
    }
  },
  decode(bytes, it) {
    const last = new Map<EventType, GameEvent>();
    return Array.from({ length: varint.decode(bytes, it) }, () => {
      const type = eventType.decode(bytes, it);
      const event = { type, ...DELTAS[type].read(bytes, it, last.get(type)) } as GameEvent;
      last.set(type, event);
      return event;
    });
  },
};
