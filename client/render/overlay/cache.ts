/** Keeps a key's value for as long as it goes on being asked for. It holds at most twice `size` values. */
export class Cache<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();

  constructor(private readonly size: number) {}

  get(key: string, make: () => Value): Value {
    const known = this.recent.get(key);
    if (known !== undefined) return known;
    const made = this.older.get(key) ?? make();
    if (this.recent.size >= this.size) [this.older, this.recent] = [this.recent, new Map<string, Value>()];
    this.recent.set(key, made);
    return made;
  }

  clear(): void {
    this.recent.clear();
    this.older.clear();
  }
}
