import { ChangeScanner, compileScanner } from "./change-scanner.ts";
import { varint, type Codecs } from "./codecs.ts";
import type { Packet } from "./packet.ts";
import { RecordDelta, type Comparer } from "./record-delta.ts";

/** A list is sent as edits. Each edit says how many items to skip, and what to do with the next one. */
const EDIT = { end: 0, change: 1, insert: 2, remove: 3 } as const;
const EDIT_KINDS = 4;

export interface Identified {
  readonly id: number;
}

/** The fields of an item that can change in place. */
interface Mutability<Item> {
  readonly keys: readonly (keyof Item & string)[];
  /** Whether any other field of this item can too. */
  readonly isExempt?: (item: Item) => boolean;
}

interface SentItem<Item> {
  readonly id: number;
  /** The object that was sent. Another object with the same id is compared in full. */
  readonly item: Item;
  readonly isExempt: boolean;
  readonly sent: unknown[];
}

/** Remembers what readers have of one list, and writes the edits that bring it up to date. */
export class ListWriter<Item extends Identified> {
  private readonly entries: SentItem<Item>[] = [];
  private readonly scanner: ChangeScanner<Item>;
  private readonly compareAll: Comparer<Item>;
  private readonly compareMutable: Comparer<Item>;
  /** The index just after the latest edit. */
  private editedTo = 0;

  constructor(private readonly list: ListDelta<Item>) {
    this.scanner = list.newScanner();
    this.compareAll = list.record.comparer();
    this.compareMutable = list.record.comparer(list.mutability?.keys);
  }

  /** Returns false, having written nothing, if the list has not changed. */
  write(packet: Packet, items: readonly Item[]): boolean {
    const { entries, scanner } = this;
    if (items.length === 0 && entries.length === 0) return false;
    const start = packet.offset;
    this.editedTo = 0;
    for (let index = scanner.nextChange(items, 0); index < items.length; index = scanner.nextChange(items, index + 1))
      this.update(packet, index, items[index] as Item);
    this.remove(packet, items.length, entries.length - items.length);
    if (packet.offset === start) return false;
    varint.encode(packet, EDIT.end);
    return true;
  }

  /** The list as readers have it. */
  lastSent(): Item[] {
    return this.entries.map(({ sent }) => this.list.record.fromSent(sent));
  }

  private update(packet: Packet, index: number, item: Item): void {
    const { entries, scanner } = this;
    const { record, mutability } = this.list;
    let end = index;
    while (end < entries.length && (entries[end]?.id ?? Infinity) < item.id) end++;
    this.remove(packet, index, end - index);
    let entry = index < entries.length ? entries[index] : undefined;
    const isKnown = entry?.item === item;
    const isNew = entry?.id !== item.id;
    if (!entry || !isKnown) {
      // A new item is usually much like the one before it, so it is sent as a delta from that one.
      const sent = entry && !isNew ? entry.sent : (entries[index - 1]?.sent.slice() ?? record.nothingSent());
      entry = { id: item.id, item, isExempt: mutability?.isExempt?.(item) ?? false, sent };
      if (isNew) scanner.insert(index);
      if (isNew && index < entries.length) entries.splice(index, 0, entry);
      else entries[index] = entry;
    }
    scanner.note(index, entry.isExempt ? undefined : item);
    const mask = (isKnown && !entry.isExempt ? this.compareMutable : this.compareAll)(item, entry.sent);
    if (mask === 0) return;
    this.writeEdit(packet, index, isNew ? EDIT.insert : EDIT.change);
    record.write(packet, item, mask, entry.sent);
  }

  private remove(packet: Packet, index: number, count: number): void {
    if (count <= 0) return;
    for (let removed = 0; removed < count; removed++) this.writeEdit(packet, index, EDIT.remove);
    this.entries.splice(index, count);
    this.scanner.remove(index, count);
  }

  private writeEdit(packet: Packet, index: number, edit: number): void {
    varint.encode(packet, (index - this.editedTo) * EDIT_KINDS + edit);
    this.editedTo = edit === EDIT.remove ? index : index + 1;
  }
}

/**
 * Delta-encodes a list of records that is sorted by id. With `mutability`, an item's other fields are sent once and
 * never compared again, which is what makes hundreds of shots cheap.
 */
export class ListDelta<Item extends Identified> {
  readonly record: RecordDelta<Item>;
  private scannerCode: ReturnType<typeof compileScanner<Item>> | undefined;

  constructor(
    private readonly codecs: Codecs<Item>,
    readonly mutability?: Mutability<Item>,
  ) {
    this.record = new RecordDelta(codecs);
  }

  newScanner(): ChangeScanner<Item> {
    return new ChangeScanner(
      (this.scannerCode ??= compileScanner(this.codecs, this.mutability?.keys ?? this.record.keys)),
    );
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
