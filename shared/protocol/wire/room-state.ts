import { Encoder, StateView, t, type MapSchema, type Schema } from "@colyseus/schema";
import type { Level } from "../../levels/level.ts";
import type { Tempo } from "../../time/tempo-map.ts";
import type { Rules } from "../../rules/rules.ts";
import type { RunTally } from "../../stats/tally.ts";
import type { GameEvent } from "../events.ts";
import { heroIdOfSeat } from "../names.ts";
import type { PartyState, SeatView } from "../party.ts";
import type { WorldView } from "../view.ts";
import { PackedSchema, type PackedNode } from "./packed-schema.ts";
import { PackedReader, PackedWriter } from "./packed-world.ts";
import { partyNode, type PartyFields } from "./party-schema.ts";
import { float64, immutable, json, mapOf, node, number, optional, string } from "./schema-binding.ts";
import { heroNode, worldNode, type WorldFields } from "./world-schema.ts";

/** The most ticks between patches. A patch also leaves on every beat, so there are 20 a second or a few more. */
export const PATCH_TICKS = 3;

export interface SongView {
  /** The server's clock at song time 0, in ms. It moves when a pause ends. */
  readonly originMs: number;
  /** The beat at which the latest count-in ends. */
  readonly playBeat: number;
}

export interface RunResult {
  readonly tally: RunTally;
  /** The simulation's final hash. */
  readonly hash: string;
}

/** Everything that a room synchronises, as plain data. All but `party` are undefined while the room has no run. */
export interface RoomSnapshot {
  readonly party: PartyState;
  readonly rules: Rules | undefined;
  readonly tempo: Tempo | undefined;
  /** It is also undefined in a mode with a director of its own. */
  readonly level: Level | undefined;
  readonly song: SongView | undefined;
  readonly world: WorldView | undefined;
  readonly result: RunResult | undefined;
}

interface RootFields
  extends
    Pick<PartyState, "status" | "mode">,
    Pick<WorldView, "phase" | "tick" | "heroes">,
    Pick<RoomSnapshot, "song" | "result"> {
  readonly party: PartyFields;
  readonly world: WorldFields | undefined;
}

interface RootNode extends Schema {
  readonly heroes: MapSchema<{ name?: string }>;
  packed?: PackedNode;
}

/** A full state can be far over the default of 16 kB, with a crowded arena or a long song, and Colyseus would warn of it. */
Encoder.BUFFER_SIZE = 192 * 1024;

/** `status`, `mode`, `phase`, `tick`, and each hero's `name`, `x`, `y`, `hp` and `maxHp` are a public interface. */
const root = node<RootFields>(
  "Room",
  {
    status: string(),
    mode: string(),
    phase: string(),
    tick: number(),
    heroes: mapOf(heroNode, ({ id }) => id),
    party: immutable(partyNode),
    song: optional(immutable(node<SongView>("Song", { originMs: float64(), playBeat: number() }))),
    world: optional(worldNode),
    result: json(),
  },
  { packed: t.ref(PackedSchema).optional().view() },
);

export const RoomSchema = root.Node;

const NO_WORLD = { phase: "past", tick: 0, heroes: [] } as const;
const NO_BYTES = new Uint8Array();

const labelOf = ({ name, bot, seat }: SeatView): string => name || (bot ? `${bot} bot` : `Player ${seat + 1}`);

/** Copies a room into its schema. A patch must follow each write, before any other room writes. */
export class RoomWriter {
  readonly node = new RoomSchema() as RootNode;
  private readonly writeRoot = root.writer(this.node);
  private readonly packedNode = new PackedSchema();
  private packed: PackedWriter | undefined;
  private party: PartyState | undefined;
  private setup: Partial<Pick<RoomSnapshot, "rules" | "tempo" | "level">> = {};
  private view: StateView | undefined;

  constructor() {
    this.node.packed = this.packedNode;
    this.packedNode.snapshot = () => this.packed?.snapshot() ?? NO_BYTES;
  }

  /** The view that shows a client `packed`. All such clients share it, so that a patch is encoded once for them. */
  get packedView(): StateView {
    if (!this.view) {
      this.view = new StateView();
      this.view.add(this.packedNode);
      // A client has the view before its full state is sent, so it needs no patch that adds the node again.
      this.view.changes.clear();
    }
    return this.view;
  }

  write({ party, rules, tempo, level, song, world, result }: RoomSnapshot, events: readonly GameEvent[]): void {
    const { phase, tick, heroes } = world ?? NO_WORLD;
    this.writeRoot({ status: party.status, mode: party.mode, phase, tick, heroes, party, song, world, result });
    if (party !== this.party) this.nameHeroes(party.seats);
    if (!world || party.runNumber !== this.party?.runNumber) this.packed = undefined;
    this.party = party;
    if (rules !== this.setup.rules || tempo !== this.setup.tempo || level !== this.setup.level) {
      this.setup = { rules, tempo, level };
      this.packedNode.rules = JSON.stringify(rules);
      this.packedNode.tempo = JSON.stringify(tempo);
      this.packedNode.level = JSON.stringify(level);
    }
    const delta = world && (this.packed ??= new PackedWriter()).delta(world, events);
    if (delta) this.packedNode.delta = delta;
  }

  /** Colyseus holds on to the state, and so to this writer, for as long as a view of it is not disposed. */
  dispose(): void {
    this.view?.dispose();
  }

  /** After a run's end, a hero keeps its name even if its player leaves and a newcomer takes the seat. */
  private nameHeroes(seats: readonly SeatView[]): void {
    for (const seat of seats) {
      const hero = this.node.heroes.get(String(heroIdOfSeat(seat.seat)));
      if (hero && !seat.isNew) hero.name = labelOf(seat);
    }
  }
}

/** Reads one connection's schema as plain data. Call it after the full state, and after every patch. */
export class RoomReader {
  private readonly readRoot = root.reader();
  private readonly readRules = json<Rules | undefined>().reader();
  private readonly readTempo = json<Tempo | undefined>().reader();
  private readonly readLevel = json<Level | undefined>().reader();
  private readonly packed = new PackedReader();
  private lastBytes: unknown;
  private last: { readonly fields: PartyFields; readonly party: PartyState } | undefined;

  /** `events` are those that came with this patch. */
  read(source: unknown): { readonly state: RoomSnapshot; readonly events: readonly GameEvent[] } {
    const fields = this.readRoot(source);
    const { phase, tick, heroes, song, result } = fields;
    const { rules, tempo, level, snapshot, delta } = (source as RootNode).packed ?? {};
    const bytes = delta ?? snapshot;
    const events = bytes instanceof Uint8Array && bytes !== this.lastBytes ? this.packed.read(bytes) : [];
    this.lastBytes = bytes;
    const party = this.partyOf(fields);
    const mode = party.run?.mode ?? party.mode;
    const world = fields.world && { ...fields.world, ...this.packed.lists, mode, phase, tick, heroes };
    const setup = { rules: this.readRules(rules), tempo: this.readTempo(tempo), level: this.readLevel(level) };
    return { state: { party, ...setup, song, world, result }, events };
  }

  /** Returns the same object until the party changes, which is how a session notices that it has. */
  private partyOf({ party: fields, status, mode }: RootFields): PartyState {
    if (this.last?.fields !== fields || this.last.party.status !== status || this.last.party.mode !== mode)
      this.last = { fields, party: { ...fields, status, mode } };
    return this.last.party;
  }
}
