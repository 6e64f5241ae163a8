import type { Definition } from "./definition.ts";

type Entry = Pick<Definition, "id" | "order">;

const LAST = Number.MAX_SAFE_INTEGER;

/** The definitions of one type of content, in their order and by id. */
export class Registry<Item extends Entry> {
  readonly all: readonly Item[];
  readonly ids: readonly string[];
  private readonly byId: ReadonlyMap<string, Item>;
  /** A horde asks for the same definition many times in a row. */
  private lastId = "";
  private lastFound: Item | undefined;

  /** `noun` names the type in errors. */
  constructor(
    private readonly noun: string,
    items: readonly Item[],
  ) {
    this.all = items.toSorted((a, b) => (a.order ?? LAST) - (b.order ?? LAST) || (a.id < b.id ? -1 : 1));
    this.ids = this.all.map(({ id }) => id);
    this.byId = new Map(this.all.map((item) => [item.id, item]));
    const repeated = this.ids.find((id, index) => this.ids.indexOf(id) !== index);
    if (repeated) throw new Error(`More than one ${noun} has the id ${repeated}`);
  }

  /** For an id that came from outside, such as a recording's. */
  find(id: string): Item | undefined {
    if (id !== this.lastId) this.lastFound = this.byId.get((this.lastId = id));
    return this.lastFound;
  }

  get(id: string): Item {
    const item = this.find(id);
    if (!item) throw new Error(`No ${this.noun} has the id ${id}`);
    return item;
  }
}
