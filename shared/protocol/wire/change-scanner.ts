import { float, intDelta, snorm8, type Codec, type Codecs } from "./codecs.ts";

const NUMERIC: readonly Codec<never>[] = [float, intDelta, snorm8] as Codec<never>[];

/** The watched fields of a list's items, side by side in two flat arrays. Each item has a slot in them. */
interface Watched {
  numbers: Float64Array;
  readonly others: unknown[];
}

interface Compiled<Item> {
  readonly numberCount: number;
  readonly otherCount: number;
  readonly scan: (items: readonly Item[], from: number, known: unknown[], slots: number[], watched: Watched) => number;
  readonly copy: (item: Item, slot: number, watched: Watched) => void;
}

/** Only the server calls this, and the source comes from the field table alone. */
export function compileScanner<Item>(codecs: Codecs<Item>, keys: readonly (keyof Item & string)[]): Compiled<Item> {
  const numbers = keys.filter((key) => NUMERIC.includes(codecs[key] as Codec<never>));
  const others = keys.filter((key) => !numbers.includes(key));
  const pairs = [
    ...numbers.map((key, index) => [`numbers[slot * ${numbers.length} + ${index}]`, `item.${key}`]),
    ...others.map((key, index) => [`others[slot * ${others.length} + ${index}]`, `item.${key}`]),
  ];
  const source = `return {
    scan(items, from, known, slots, { numbers, others }) {
      const end = Math.min(items.length, known.length);
      for (let index = from; index < end; index++) {
        const item = items[index], slot = slots[index];
        if (item !== known[index] || ${pairs.map((pair) => pair.join(" !== ")).join(" || ")}) return index;
      }
      return Math.max(from, end);
    },
    copy(item, slot, { numbers, others }) { ${pairs.map((pair) => pair.join(" = ")).join("; ")} },
  };`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  const functions = (new Function(source) as () => Pick<Compiled<Item>, "scan" | "copy">)();
  return { ...functions, numberCount: numbers.length, otherCount: others.length };
}

/**
 * Skips the items of a list that have not changed. Other rooms run between one patch and the next, so a full arena is no
 * longer in the processor's cache, and a comparison costs what it reads. This reads each item, and otherwise only flat arrays.
 */
export class ChangeScanner<Item> {
  /** By index in the list, the object that was last noted there. */
  private readonly known: (Item | undefined)[] = [];
  private readonly slots: number[] = [];
  private readonly freeSlots: number[] = [];
  private readonly watched: Watched = { numbers: new Float64Array(), others: [] };

  constructor(private readonly compiled: Compiled<Item>) {}

  /** The first index, from `from` on, at which the list may differ from what was noted. */
  nextChange(items: readonly Item[], from: number): number {
    return this.compiled.scan(items, from, this.known, this.slots, this.watched);
  }

  /** Notes the item's fields. An index that is given no item always counts as changed. */
  note(index: number, item: Item | undefined): void {
    this.known[index] = item;
    if (item) this.compiled.copy(item, this.slots[index] ?? 0, this.watched);
  }

  insert(index: number): void {
    const slot = this.freeSlots.pop() ?? this.addSlot();
    if (index === this.slots.length) {
      this.known.push(undefined);
      this.slots.push(slot);
    } else {
      this.known.splice(index, 0, undefined);
      this.slots.splice(index, 0, slot);
    }
  }

  remove(index: number, count: number): void {
    this.known.splice(index, count);
    for (const slot of this.slots.splice(index, count)) this.freeSlots.push(slot);
  }

  private addSlot(): number {
    const { watched, compiled, slots } = this;
    for (let count = 0; count < compiled.otherCount; count++) watched.others.push(undefined);
    const needed = (slots.length + 1) * compiled.numberCount;
    if (needed > watched.numbers.length) {
      const grown = new Float64Array(2 * needed);
      grown.set(watched.numbers);
      watched.numbers = grown;
    }
    return slots.length;
  }
}
