import type { Iterator } from "@colyseus/schema";
import { natural, type Bytes, type Codecs } from "./codecs.ts";
import { Layout, type Field } from "./layout.ts";
import type { Mirror, Writer } from "./mirror.ts";

/** A list changes by edits. Each says how many items to keep as they are, and what to do next. */
const EDIT = { end: 0, change: 1, insert: 2, remove: 3 } as const;
const EDITS = 4;

interface Entry<Item> {
  readonly id: number;
  /** Another object with the same id, as in the next run, is compared in full. */
  item: Item;
  watched: readonly Field[];
  readonly sent: unknown[];
}

class ListWriter<Item extends { readonly id: number }> implements Writer<readonly Item[]> {
  private entries: Entry<Item>[] = [];
  private isFirst = true;
  /** The place in the list just after the latest edit. */
  private editedTo = 0;

  constructor(
    private readonly layout: Layout<Item>,
    private readonly watch: (item: Item) => readonly Field[],
  ) {}

  write(bytes: Bytes, items: readonly Item[], it: Iterator): boolean {
    const { layout, entries } = this;
    const start = it.offset;
    let place = (this.editedTo = 0);
    for (const item of items) {
      while ((entries[place]?.id ?? Infinity) < item.id) this.remove(bytes, it, place);
      const entry = entries[place];
      if (entry?.id === item.id) {
        const mask = layout.compare(item, entry.sent, entry.item === item ? entry.watched : layout.fields);
        if (entry.item !== item) [entry.item, entry.watched] = [item, this.watch(item)];
        if (mask !== 0) {
          this.edit(bytes, it, place, EDIT.change);
          layout.write(bytes, item, it, mask, entry.sent);
        }
      } else {
        // A new item is much like the one before it, so it too is sent as differences.
        const sent = entries[place - 1]?.sent.slice() ?? layout.nothingSent();
        this.edit(bytes, it, place, EDIT.insert);
        layout.write(bytes, item, it, layout.compare(item, sent), sent);
        entries.splice(place, 0, { id: item.id, item, watched: this.watch(item), sent });
      }
      place++;
    }
    while (entries.length > place) this.remove(bytes, it, place);
    if (it.offset === start && !this.isFirst) return false;
    this.isFirst = false;
    natural.encode(bytes, EDIT.end, it);
    return true;
  }

  recall(): Item[] {
    return this.entries.map(({ sent }) => this.layout.recall(sent));
  }

  private remove(bytes: Bytes, it: Iterator, place: number): void {
    this.edit(bytes, it, place, EDIT.remove);
    this.entries.splice(place, 1);
  }

  private edit(bytes: Bytes, it: Iterator, place: number, edit: number): void {
    natural.encode(bytes, (place - this.editedTo) * EDITS + edit, it);
    this.editedTo = edit === EDIT.remove ? place : place + 1;
  }
}

/**
 * Things in order of id. `changing` names the fields of a new item that can change in place later. The rest are sent
 * once and never looked at again, which is what makes hundreds of shots cheap.
 */
export function listOf<Item extends { readonly id: number }>(
  codecs: Codecs<Item>,
  changing?: (item: Item) => readonly (keyof Item)[],
): Mirror<readonly Item[]> {
  const layout = new Layout(codecs);
  const known = new WeakMap<object, readonly Field[]>();
  const watch = (item: Item): readonly Field[] => {
    const keys = changing?.(item);
    if (!keys) return layout.fields;
    const fields = known.get(keys) ?? layout.fields.filter(({ key }) => keys.includes(key as keyof Item));
    known.set(keys, fields);
    return fields;
  };
  return {
    writer: () => new ListWriter(layout, watch),
    read(bytes, it, before = []) {
      const items = [...before];
      for (let place = 0, head = natural.decode(bytes, it); head !== EDIT.end; head = natural.decode(bytes, it)) {
        place += Math.floor(head / EDITS);
        const edit = head % EDITS;
        if (edit === EDIT.remove) items.splice(place, 1);
        else if (edit === EDIT.insert) items.splice(place, 0, layout.read(bytes, it, items[place++ - 1]));
        else items[place] = layout.read(bytes, it, items[place++]);
      }
      return items;
    },
  };
}
