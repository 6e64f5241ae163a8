import type { Iterator } from "@colyseus/schema";
import { varint, type Bytes, type Codecs } from "./codecs.ts";
import { RecordDelta, type Comparer } from "./record-delta.ts";
import type { Replicator, DeltaWriter } from "./replicator.ts";

/** A list changes by edits. Each says how many items to keep as they are, and what to do next. */
const EDIT = { end: 0, change: 1, insert: 2, remove: 3 } as const;
const EDITS = 4;

interface Entry<Item> {
  readonly id: number;
  /** Another object with the same id, as in the next run, is compared in full. */
  readonly item: Item;
  readonly compare: Comparer<Item>;
  readonly sent: unknown[];
}

class ListWriter<Item extends { readonly id: number }> implements DeltaWriter<readonly Item[]> {
  private readonly entries: Entry<Item>[] = [];
  private isFirst = true;
  /** The place in the list just after the latest edit. */
  private editedTo = 0;

  constructor(
    private readonly delta: RecordDelta<Item>,
    private readonly changing: ((item: Item) => readonly (keyof Item)[]) | undefined,
  ) {}

  write(bytes: Bytes, items: readonly Item[], it: Iterator): boolean {
    const { entries } = this;
    const start = it.offset;
    let place = (this.editedTo = 0);
    for (const item of items) {
      const entry = entries[place];
      if (entry?.item === item) this.change(bytes, it, place, entry, entry.compare(item, entry.sent));
      else this.admit(bytes, it, place, item);
      place++;
    }
    while (entries.length > place) this.remove(bytes, it, place);
    if (it.offset === start && !this.isFirst) return false;
    this.isFirst = false;
    varint.encode(bytes, EDIT.end, it);
    return true;
  }

  lastSent(): Item[] {
    return this.entries.map(({ sent }) => this.delta.lastSent(sent));
  }

  /** An object that was not at this place before. */
  private admit(bytes: Bytes, it: Iterator, place: number, item: Item): void {
    const { delta, entries } = this;
    while ((entries[place]?.id ?? Infinity) < item.id) this.remove(bytes, it, place);
    const known = entries[place];
    if (known?.item === item) return this.change(bytes, it, place, known, known.compare(item, known.sent));
    const isNew = known?.id !== item.id;
    // A new item is much like the one before it, so it too is sent as differences.
    const sent = isNew ? (entries[place - 1]?.sent.slice() ?? delta.nothingSent()) : known.sent;
    const entry = { id: item.id, item, compare: delta.comparer(this.changing?.(item)), sent };
    entries.splice(place, isNew ? 0 : 1, entry);
    this.change(bytes, it, place, entry, delta.comparer()(item, sent), isNew ? EDIT.insert : EDIT.change);
  }

  private change(
    bytes: Bytes,
    it: Iterator,
    place: number,
    entry: Entry<Item>,
    mask: number,
    edit: number = EDIT.change,
  ): void {
    if (mask === 0) return;
    this.edit(bytes, it, place, edit);
    this.delta.write(bytes, entry.item, it, mask, entry.sent);
  }

  private remove(bytes: Bytes, it: Iterator, place: number): void {
    this.edit(bytes, it, place, EDIT.remove);
    this.entries.splice(place, 1);
  }

  private edit(bytes: Bytes, it: Iterator, place: number, edit: number): void {
    varint.encode(bytes, (place - this.editedTo) * EDITS + edit, it);
    this.editedTo = edit === EDIT.remove ? place : place + 1;
  }
}

/**
 * Things in order of id. `changing` names the fields of a new item that can change in place later, in a constant array. The rest are sent
 * once and never looked at again, which is what makes hundreds of shots cheap.
 */
export function listOf<Item extends { readonly id: number }>(
  codecs: Codecs<Item>,
  changing?: (item: Item) => readonly (keyof Item)[],
): Replicator<readonly Item[]> {
  const delta = new RecordDelta(codecs);
  return {
    writer: () => new ListWriter(delta, changing),
    read(bytes, it, before = []) {
      const items = [...before];
      for (let place = 0, head = varint.decode(bytes, it); head !== EDIT.end; head = varint.decode(bytes, it)) {
        place += Math.floor(head / EDITS);
        const edit = head % EDITS;
        if (edit === EDIT.remove) items.splice(place, 1);
        else if (edit === EDIT.insert) items.splice(place, 0, delta.read(bytes, it, items[place++ - 1]));
        else items[place] = delta.read(bytes, it, items[place++]);
      }
      return items;
    },
  };
}
