import type { EventOf, EventType, GameEvent } from "../events.ts";
import {
  bool,
  float,
  intDelta,
  interned,
  optional,
  point,
  tickTime,
  varint,
  type Codec,
  type Codecs,
} from "./codecs.ts";
import { RecordDelta } from "./record-delta.ts";

const id = intDelta;

const FIELDS: { readonly [Type in EventType]: Codecs<Omit<EventOf<Type>, "type" | "t">> } = {
  spawn: { id, kind: interned(), ...point },
  state: { id, state: interned() },
  attack: { id, move: interned(), strength: interned() },
  hit: {
    source: id,
    target: id,
    move: interned(),
    damage: float,
    strength: interned(),
    excess: optional(float),
    interrupts: bool,
    knockback: float,
  },
  block: { source: id, target: id, move: interned() },
  dodge: { id, move: interned() },
  judge: { id, action: interned(), grade: interned(), errorMs: float },
  act: { id, act: interned() },
  anchor: { due: tickTime, cause: interned() },
  hold: { id },
  phase: { phase: interned(), ...point },
  gate: { state: interned() },
  tempo: { beat: intDelta, bpm: float },
  goal: { goal: interned() },
  death: { id },
  revive: { id },
  topple: { id },
  rise: { id },
  round: { round: intDelta },
  pick: { id, ability: interned() },
  upgrade: { id, attribute: interned() },
  ability: { id, ability: interned(), ...point, toX: float, toY: float, radius: float },
  room: { kind: interned(), template: interned() },
  stage: { stage: intDelta },
  shard: { id, ...point, gold: float },
  boon: { id, boon: interned() },
  end: { outcome: interned() },
};

type Timed = Pick<GameEvent, "t">;

const eventType = interned<EventType>();
const DELTAS = Object.fromEntries(
  Object.entries(FIELDS).map(([type, fields]) => [type, new RecordDelta<Timed>({ t: tickTime, ...fields })]),
) as Record<EventType, RecordDelta<Timed>>;

/**
 * One patch's events. Each is a delta from the previous event of its type, so one more hit of a blast or a burst takes
 * about three bytes. They travel inside the patch, which saves a second write to every socket.
 */
export const eventList: Codec<readonly GameEvent[]> = {
  encode(packet, events) {
    const lastSent = new Map<EventType, unknown[]>();
    varint.encode(packet, events.length);
    for (const event of events) {
      const delta = DELTAS[event.type];
      const sent = lastSent.get(event.type) ?? delta.nothingSent();
      lastSent.set(event.type, sent);
      eventType.encode(packet, event.type);
      delta.write(packet, event, delta.comparer()(event, sent), sent);
    }
  },
  decode(packet) {
    const last = new Map<EventType, GameEvent>();
    return Array.from({ length: varint.decode(packet) }, () => {
      const type = eventType.decode(packet);
      const event = { type, ...DELTAS[type].read(packet, last.get(type)) } as GameEvent;
      last.set(type, event);
      return event;
    });
  },
};
