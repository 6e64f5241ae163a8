interface Contact {
  readonly volleyId: number;
  /** The id of the hero or enemy that the shots met, or `STOPPED`. */
  readonly bodyId: number;
  readonly shotBits: number;
  readonly tick: number;
}

/** Stands for no body, in the entries that say which of an enemy's shots ended on the local hero. */
const STOPPED = -1;
const NONE = {};

/**
 * Which shots have met which bodies in the prediction. The server does not send this, so when the prediction is rewound
 * to the server's hero, the contacts up to that hero's tick are carried over.
 */
export class ContactLog {
  private readonly entries: Contact[] = [];
  private readonly byVolley = new Map<number, Record<number, number>>();

  /** A copy without the contacts after `tick`, nor those of volleys that are gone. */
  rewound(tick: number, isAlive: (volleyId: number) => boolean): ContactLog {
    const log = new ContactLog();
    for (const contact of this.entries) if (contact.tick <= tick && isAlive(contact.volleyId)) log.add(contact);
    return log;
  }

  add(contact: Contact): void {
    const { volleyId, bodyId, shotBits } = contact;
    const bits = this.byVolley.get(volleyId) ?? {};
    bits[bodyId] = (bits[bodyId] ?? 0) | shotBits;
    this.byVolley.set(volleyId, bits);
    this.entries.push(contact);
  }

  stop(volleyId: number, index: number, tick: number): void {
    this.add({ volleyId, bodyId: STOPPED, shotBits: 1 << index, tick });
  }

  /** By body id, the bits of the volley's shots that have met it. */
  of(volleyId: number): Readonly<Record<number, number>> {
    return this.byVolley.get(volleyId) ?? NONE;
  }

  /** The bits of an enemy volley's shots that ended on the local hero. */
  stopped(volleyId: number): number {
    return this.of(volleyId)[STOPPED] ?? 0;
  }
}
