/**
 * Holds values that are slow to make and large to keep. Each is made when it is first needed, or earlier by
 * `makeAhead`.
 */
export class BakeCache<Key, Value> {
  private readonly held = new Map<Key, Value>();
  private wanted: readonly Key[] = [];

  constructor(
    private readonly make: (key: Key) => Value,
    private readonly free: (made: Value) => void,
  ) {}

  get(key: Key): Value {
    const made = this.held.get(key) ?? this.make(key);
    this.held.set(key, made);
    return made;
  }

  /** Marks these keys as wanted, and frees the values of all others. */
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
