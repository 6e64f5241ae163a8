/** Keeps what was made for a key for as long as it goes on being asked for. It holds at most twice `size` things. */
export class Cache<Made> {
  private recent = new Map<string, Made>();
  private older = new Map<string, Made>();

  constructor(private readonly size: number) {}

  get(key: string, make: () => Made): Made {
    const known = this.recent.get(key);
    if (known !== undefined) return known;
    const made = this.older.get(key) ?? make();
    if (this.recent.size >= this.size) [this.older, this.recent] = [this.recent, new Map<string, Made>()];
    this.recent.set(key, made);
    return made;
  }

  clear(): void {
    this.recent.clear();
    this.older.clear();
  }
}
