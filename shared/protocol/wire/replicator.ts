import type { Iterator } from "@colyseus/schema";
import { bool, varint, type Bytes, type Codecs } from "./codecs.ts";
import { RecordDelta } from "./record-delta.ts";

/** Remembers what readers have of one value, which may be changed in place. */
export interface DeltaWriter<Value> {
  /** Writes how the value has changed. Returns false, having written nothing, if it has not. */
  write(bytes: Bytes, value: Value, it: Iterator): boolean;
  /** The value as readers have it. */
  lastSent(): Value;
}

/** How plain data on the server becomes plain data on a client, by its changes. What did not change is shared. */
export interface Replicator<Value> {
  writer(): DeltaWriter<Value>;
  read(bytes: Bytes, it: Iterator, before: Value | undefined): Value;
}

export function record<Value>(codecs: Codecs<Value>): Replicator<Value> {
  const delta = new RecordDelta(codecs);
  return {
    read: (bytes, it, before) => delta.read(bytes, it, before),
    writer() {
      const sent = delta.nothingSent();
      const compare = delta.comparer();
      return {
        lastSent: () => delta.lastSent(sent),
        write(bytes, value, it) {
          const mask = compare(value, sent);
          if (mask !== 0) delta.write(bytes, value, it, mask, sent);
          return mask !== 0;
        },
      };
    },
  };
}

export function maybe<Value>(replicator: Replicator<Value>): Replicator<Value | undefined> {
  return {
    read: (bytes, it, before) => (bool.decode(bytes, it) ? replicator.read(bytes, it, before) : undefined),
    writer() {
      let inner: DeltaWriter<Value> | undefined;
      return {
        lastSent: () => inner?.lastSent(),
        write(bytes, value, it) {
          if (value === undefined && !inner) return false;
          bool.encode(bytes, value !== undefined, it);
          inner = value === undefined ? undefined : (inner ?? replicator.writer());
          if (value === undefined || inner?.write(bytes, value, it)) return true;
          it.offset--;
          return false;
        },
      };
    },
  };
}

/** A record with other mirrors inside it. Each part that changed is sent after its number, and a 0 ends them. */
export function nest<Value, Key extends keyof Value>(
  flat: Replicator<Omit<Value, Key>>,
  nested: { readonly [Name in Key]: Replicator<Value[Name]> },
): Replicator<Value> {
  const parts = Object.entries(nested) as [Key, Replicator<Value[Key]>][];
  return {
    read(bytes, it, before) {
      const value = { ...(bool.decode(bytes, it) ? flat.read(bytes, it, before) : before) } as Value;
      for (let part = parts[varint.decode(bytes, it) - 1]; part; part = parts[varint.decode(bytes, it) - 1])
        value[part[0]] = part[1].read(bytes, it, value[part[0]]);
      return value;
    },
    writer() {
      const own = flat.writer();
      const writers = parts.map(([key, replicator], index) => ({
        key,
        number: index + 1,
        writer: replicator.writer(),
      }));
      return {
        lastSent: () =>
          ({
            ...own.lastSent(),
            ...Object.fromEntries(writers.map(({ key, writer }) => [key, writer.lastSent()])),
          }) as Value,
        write(bytes, value, it) {
          const start = it.offset++;
          bytes[start] = Number(own.write(bytes, value, it));
          for (const { key, number, writer } of writers) {
            bytes[it.offset++] = number;
            if (!writer.write(bytes, value[key], it)) it.offset--;
          }
          const hasChanged = it.offset > start + 1;
          if (hasChanged) bytes[it.offset++] = 0;
          else it.offset = start;
          return hasChanged;
        },
      };
    },
  };
}
