/** Things that are slow to make and large to hold. Each is made when first needed, or ahead of that, one at a time. */
export class BakeCache<Key, Made> {
  private readonly held = new Map<Key, Made>();
  private wanted: readonly Key[] = [];

  constructor(
    private readonly make: (key: Key) => Made,
    private readonly free: (made: Made) => void,
  ) {}

  get(key: Key): Made {
    const made = this.held.get(key) ?? this.make(key);
    this.held.set(key, made);
    return made;
  }

  /** Frees all the rest. */
  keepOnly(keys: readonly Key[]): void {
    this.wanted = keys;
    for (const [key, made] of this.held) {
      if (keys.includes(key)) continue;
      this.free(made);
      this.held.delete(key);
    }
  }

  makeAhead(): void {
    const key = this.wanted.find((each) => !this.held.has(each));
    if (key !== undefined) this.get(key);
  }
}
