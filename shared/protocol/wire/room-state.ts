import {
  defineCustomTypes,
  Encoder,
  FieldBuilder,
  schema,
  type DefinitionType,
  type Iterator,
  type Schema,
} from "@colyseus/schema";
import type { Rules } from "../../rules/rules.ts";
import type { Mutable } from "../../space/geometry.ts";
import type { RunTally } from "../../stats/tally.ts";
import type { GameEvent } from "../events.ts";
import type { PartyState } from "../party.ts";
import type { WorldView } from "../view.ts";
import { json, varint, type Bytes, type Codec } from "./codecs.ts";
import { eventList } from "./event-list.ts";
import { worldState } from "./world-state.ts";

/** Ticks between patches. It divides a beat, so whatever is decided on a beat leaves at once. */
export const PATCH_TICKS = 3;

export interface SongView {
  /** The server's clock at song time 0. It moves when a pause ends. */
  readonly originMs: number;
  /** The beat at which the latest count-in ends. */
  readonly playBeat: number;
}

export interface RunResult {
  readonly tally: RunTally;
  /** The simulation's final hash. */
  readonly hash: string;
}

/** Everything that a room synchronises. All but `party` are undefined while it has no run. */
export interface RoomSnapshot {
  readonly party: PartyState;
  readonly rules: Rules | undefined;
  readonly song: SongView | undefined;
  readonly world: WorldView | undefined;
  readonly result: RunResult | undefined;
}

/** The whole state of a full arena is past the default of 16 kB, and Colyseus would warn of it at every join. */
Encoder.BUFFER_SIZE = 64 * 1024;
/** Enough for the world with tens of thousands of things in it. Every room writes here, and sends it at once. */
const scratch = new Uint8Array(1 << 20);

const written = (write: (bytes: Bytes, it: Iterator) => boolean): Uint8Array | undefined => {
  const it = { offset: 0 };
  return write(scratch, it) ? scratch.subarray(0, it.offset) : undefined;
};

const rawBytes: Codec<Uint8Array> = {
  encode(bytes, value, it) {
    varint.encode(bytes, value.length, it);
    // When Colyseus finds the offset past its buffer's end, it encodes again into a larger one.
    if (it.offset + value.length <= bytes.length) bytes.set(value, it.offset);
    it.offset += value.length;
  },
  decode(bytes, it) {
    const length = varint.decode(bytes, it);
    return bytes.subarray(it.offset, (it.offset += length));
  },
};

/** The server gives a way to get the world, since it is written out whole only when somebody joins. */
const wholeWorld = {
  encode(bytes: Bytes, lastSent: () => WorldView, it: Iterator): void {
    worldState.writer().write(bytes, lastSent(), it);
  },
  decode: (bytes: Bytes, it: Iterator): WorldView => worldState.read(bytes, it, undefined),
};

function field(name: string, codec: Codec<unknown> | typeof wholeWorld): FieldBuilder {
  // Colyseus types its buffers as mere arrays of numbers. They are `Uint8Array`s.
  defineCustomTypes({ [name]: codec } as Parameters<typeof defineCustomTypes>[0]);
  return new FieldBuilder(name as DefinitionType);
}

interface Slots extends Omit<RoomSnapshot, "world"> {
  readonly world: WorldView | (() => WorldView) | undefined;
  readonly worldChanges: Uint8Array | undefined;
  readonly events: readonly GameEvent[] | undefined;
}

/**
 * The room's schema. The world is one field for a joiner and one for its changes: a schema node for each enemy and shot
 * would cost several times the bytes and the CPU time.
 */
export const RoomSchema: new () => Schema = schema(
  {
    party: field("party", json<PartyState>()),
    rules: field("rules", json<Rules>()),
    song: field("song", json<SongView>()),
    result: field("result", json<RunResult>()),
    world: field("world", wholeWorld).fullStateOnly(),
    worldChanges: field("worldChanges", rawBytes).patchOnly(),
    events: field("events", eventList).patchOnly(),
  },
  "Room",
);

/** Projects a room into its schema. Each write must be followed by a patch, before any other room writes. */
export class RoomWriter {
  readonly node = new RoomSchema();
  private world = worldState.writer();
  private readonly lastSent = (): WorldView => this.world.lastSent();

  write({ party, rules, song, world, result }: RoomSnapshot, events: readonly GameEvent[]): void {
    const slots = this.node as unknown as Mutable<Slots>;
    slots.party = party;
    slots.rules = rules;
    slots.song = song;
    slots.result = result;
    if (events.length > 0) slots.events = events;
    // A run that the room has dropped is sent to no joiner, and the next is written from nothing.
    if (!world && slots.world) [slots.world, this.world] = [undefined, worldState.writer()];
    if (!world) return;
    slots.world ??= this.lastSent;
    slots.worldChanges = written((bytes, it) => this.world.write(bytes, world, it)) ?? slots.worldChanges;
  }
}

/** Reads one connection's schema as plain data, after its first state and after every patch. */
export class RoomReader {
  private world: WorldView | undefined;
  private seen: Partial<Slots> | undefined;

  /** `events` are those that came with this patch. */
  read(node: unknown): { readonly state: RoomSnapshot; readonly events: readonly GameEvent[] } {
    const { party, rules, song, result, world, worldChanges, events } = node as Slots;
    const { seen } = this;
    this.seen = { song, worldChanges, events };
    if (!seen) this.world = world as WorldView | undefined;
    else if (seen.song && !song) this.world = undefined;
    if (worldChanges && worldChanges !== seen?.worldChanges)
      this.world = worldState.read(worldChanges, { offset: 0 }, this.world);
    return {
      state: { party, rules, song, result, world: this.world },
      events: (events !== seen?.events && events) || [],
    };
  }
}
