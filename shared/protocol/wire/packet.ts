/** The strings that a run has sent so far, such as enemy kinds and moves. Each is spelt out once, and then sent as its index. */
export class IdTable {
  readonly ids: string[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(id: string): number | undefined {
    return this.indexes.get(id);
  }

  add(id: string): string {
    this.indexes.set(id, this.ids.push(id) - 1);
    return id;
  }
}

/** Bytes that are being written or read, with the position in them and the run's id table. */
export interface Packet {
  readonly bytes: Uint8Array;
  offset: number;
  readonly idTable: IdTable;
}
