import type { GameEvent } from "../events.ts";
import type { WorldView } from "../view.ts";
import { arrayOf, text, varint } from "./codecs.ts";
import { eventList } from "./event-list.ts";
import { ListWriter, type Identified, type ListDelta } from "./list-delta.ts";
import { PACKED_LISTS, type PackedKey } from "./packed-lists.ts";
import { IdTable, type Packet } from "./packet.ts";

/** A packet is a series of parts, each after its tag. `reset` empties the reader, and gives it the id table so far. */
const TAG = { reset: 0, events: 1, firstList: 2 } as const;
const LISTS = Object.entries(PACKED_LISTS) as unknown as [PackedKey, ListDelta<Identified>][];
const idList = arrayOf(text);

/** Room for tens of thousands of items. Every room of a process writes here, and sends the bytes at once. */
let scratch: Uint8Array | undefined;

type PackedLists = Pick<WorldView, PackedKey>;

/** Encodes one run's packed lists and events. The bytes that it returns are valid until the next call of any writer. */
export class PackedWriter {
  private readonly idTable = new IdTable();
  private readonly lists = LISTS.map(([key, list], index) => ({ key, list, index, writer: new ListWriter(list) }));
  private isFirst = true;

  /** The changes since the last call, or undefined if there are none. */
  delta(world: PackedLists, events: readonly GameEvent[]): Uint8Array | undefined {
    const packet = this.begin(this.isFirst);
    this.isFirst = false;
    for (const { key, index, writer } of this.lists) writeList(packet, index, writer, world[key]);
    if (events.length > 0) {
      varint.encode(packet, TAG.events);
      eventList.encode(packet, events);
    }
    return packet.offset > 0 ? packet.bytes.subarray(0, packet.offset) : undefined;
  }

  /** Everything as of the last delta, for a client that joins now. */
  snapshot(): Uint8Array {
    const packet = this.begin(true);
    for (const { list, index, writer } of this.lists) writeList(packet, index, new ListWriter(list), writer.lastSent());
    return packet.bytes.subarray(0, packet.offset);
  }

  private begin(resets: boolean): Packet {
    const packet = { bytes: (scratch ??= new Uint8Array(1 << 20)), offset: 0, idTable: this.idTable };
    if (resets) {
      varint.encode(packet, TAG.reset);
      idList.encode(packet, this.idTable.ids);
    }
    return packet;
  }
}

function writeList(packet: Packet, index: number, writer: ListWriter<Identified>, items: readonly Identified[]): void {
  varint.encode(packet, TAG.firstList + index);
  if (!writer.write(packet, items)) packet.offset--;
}

const emptyLists = (): Record<string, readonly Identified[]> => Object.fromEntries(LISTS.map(([key]) => [key, []]));

/** Decodes a `PackedWriter`'s snapshots and deltas. A list that changes is replaced, never changed in place. */
export class PackedReader {
  private idTable = new IdTable();
  private current = emptyLists();

  get lists(): PackedLists {
    return this.current as unknown as PackedLists;
  }

  /** Returns the events in these bytes. */
  read(bytes: Uint8Array): readonly GameEvent[] {
    const packet = { bytes, offset: 0, idTable: this.idTable };
    let events: readonly GameEvent[] = [];
    while (packet.offset < bytes.length) {
      const tag = varint.decode(packet);
      const [key, list] = LISTS[tag - TAG.firstList] ?? [];
      if (key && list) this.current[key] = list.read(packet, this.current[key] ?? []);
      else if (tag === TAG.events) events = eventList.decode(packet);
      else {
        this.current = emptyLists();
        this.idTable = packet.idTable = new IdTable();
        for (const id of idList.decode(packet)) this.idTable.add(id);
      }
    }
    return events;
  }
}
