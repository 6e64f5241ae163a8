import { varint, type Codecs } from "./codecs.ts";
import type { Packet } from "./packet.ts";
import { RecordDelta, type Comparer } from "./record-delta.ts";

/** A list is sent as edits. Each edit says how many items to skip, and what to do with the next one. */
const EDIT = { end: 0, change: 1, insert: 2, remove: 3 } as const;
const EDIT_KINDS = 4;

export interface Identified {
  readonly id: number;
}

/** Names the fields of a new item that can later change in place. It must return a constant array. */
type MutableKeys<Item> = (item: Item) => readonly (keyof Item)[];

interface SentItem<Item> {
  readonly id: number;
  /** The object that was sent. Another object with the same id is compared in full. */
  readonly item: Item;
  readonly compare: Comparer<Item>;
  readonly sent: unknown[];
}

/** Remembers what readers have of one list, and writes the edits that bring it up to date. */
export class ListWriter<Item extends Identified> {
  private readonly entries: SentItem<Item>[] = [];
  /** The index just after the latest edit. */
  private editedTo = 0;

  constructor(private readonly list: ListDelta<Item>) {}

  /** Returns false, having written nothing, if the list has not changed. */
  write(packet: Packet, items: readonly Item[]): boolean {
    const { entries } = this;
    const start = packet.offset;
    let index = (this.editedTo = 0);
    for (const item of items) {
      const entry = entries[index];
      if (entry?.item === item) this.change(packet, index, entry, entry.compare(item, entry.sent));
      else this.place(packet, index, item);
      index++;
    }
    while (entries.length > index) this.remove(packet, index);
    if (packet.offset === start) return false;
    varint.encode(packet, EDIT.end);
    return true;
  }

  /** The list as readers have it. */
  lastSent(): Item[] {
    return this.entries.map(({ sent }) => this.list.record.fromSent(sent));
  }

  /** Handles an object that was not at this index before. */
  private place(packet: Packet, index: number, item: Item): void {
    const { entries } = this;
    const { record, mutableKeys } = this.list;
    while ((entries[index]?.id ?? Infinity) < item.id) this.remove(packet, index);
    const known = entries[index];
    if (known?.item === item) return this.change(packet, index, known, known.compare(item, known.sent));
    const isNew = known?.id !== item.id;
    // A new item is usually much like the one before it, so it is sent as a delta from that one.
    const sent = isNew ? (entries[index - 1]?.sent.slice() ?? record.nothingSent()) : known.sent;
    const entry = { id: item.id, item, compare: record.comparer(mutableKeys?.(item)), sent };
    entries.splice(index, isNew ? 0 : 1, entry);
    this.change(packet, index, entry, record.comparer()(item, sent), isNew ? EDIT.insert : EDIT.change);
  }

  private change(packet: Packet, index: number, entry: SentItem<Item>, mask: number, edit: number = EDIT.change): void {
    if (mask === 0) return;
    this.writeEdit(packet, index, edit);
    this.list.record.write(packet, entry.item, mask, entry.sent);
  }

  private remove(packet: Packet, index: number): void {
    this.writeEdit(packet, index, EDIT.remove);
    this.entries.splice(index, 1);
  }

  private writeEdit(packet: Packet, index: number, edit: number): void {
    varint.encode(packet, (index - this.editedTo) * EDIT_KINDS + edit);
    this.editedTo = edit === EDIT.remove ? index : index + 1;
  }
}

/**
 * Delta-encodes a list of records that is sorted by id. With `mutableKeys`, an item's other fields are sent once and
 * never compared again, which is what makes hundreds of shots cheap.
 */
export class ListDelta<Item extends Identified> {
  readonly record: RecordDelta<Item>;

  constructor(
    codecs: Codecs<Item>,
    readonly mutableKeys?: MutableKeys<Item>,
  ) {
    this.record = new RecordDelta(codecs);
  }

  /** Returns a new list, which shares the items that did not change. */
  read(packet: Packet, before: readonly Item[]): readonly Item[] {
    const items = [...before];
    for (let index = 0, head = varint.decode(packet); head !== EDIT.end; head = varint.decode(packet)) {
      index += Math.floor(head / EDIT_KINDS);
      const edit = head % EDIT_KINDS;
      if (edit === EDIT.remove) items.splice(index, 1);
      else if (edit === EDIT.insert) items.splice(index, 0, this.record.read(packet, items[index++ - 1]));
      else items[index] = this.record.read(packet, items[index++]);
    }
    return items;
  }
}
