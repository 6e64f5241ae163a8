import type { Logger } from "pino";
import type { Archive } from "../store/archive.ts";
import type { LeaseHolder, SeenLease } from "../store/room-leases.ts";

/** A lease is revoked when this many looks in a row find it unchanged. Looks are counted, so no clock is compared. */
const MISSES_TO_REVOKE = 4;

/** Revokes the leases of processes that have died or frozen, which frees their rooms. */
export class LeaseWatcher {
  private seen = new Map<string, SeenLease & { readonly misses: number }>();

  constructor(
    private readonly archive: Archive,
    private readonly holder: LeaseHolder,
    private readonly log: Logger,
  ) {}

  /** Call this no more often than leases are renewed. Rejects with a `StorageError`. */
  async look(): Promise<void> {
    const before = this.seen;
    // While the database is down nobody can renew a lease, so the count starts again after a failure.
    this.seen = new Map();
    for (const lease of await this.archive.ask("watchLeases", this.holder)) {
      const last = before.get(lease.owner);
      const misses = last?.term === lease.term && last.beat === lease.beat ? last.misses + 1 : 0;
      if (misses < MISSES_TO_REVOKE) this.seen.set(lease.owner, { ...lease, misses });
      else await this.revoke(lease);
    }
  }

  /** Only one process can have a name or a port, so the one that had this process's is gone. */
  revokePredecessor(): Promise<void> {
    return this.revoke({ place: this.holder.place });
  }

  private async revoke(which: SeenLease | Partial<LeaseHolder>): Promise<void> {
    const rooms = await this.archive.ask("revokeLeases", which);
    if (rooms > 0) this.log.info({ rooms }, "The rooms of a process that has gone wait for their players");
  }
}
