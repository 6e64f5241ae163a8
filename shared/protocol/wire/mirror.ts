import type { Iterator } from "@colyseus/schema";
import { flag, natural, type Bytes, type Codecs } from "./codecs.ts";
import { Layout } from "./layout.ts";

/** Remembers what readers have of one value, which may be changed in place. */
export interface Writer<Value> {
  /** Writes how the value has changed. Returns false, having written nothing, if it has not. */
  write(bytes: Bytes, value: Value, it: Iterator): boolean;
  /** The value as readers have it. */
  recall(): Value;
}

/** How plain data on the server becomes plain data on a client, by its changes. What did not change is shared. */
export interface Mirror<Value> {
  writer(): Writer<Value>;
  read(bytes: Bytes, it: Iterator, before: Value | undefined): Value;
}

export function record<Value>(codecs: Codecs<Value>): Mirror<Value> {
  const layout = new Layout(codecs);
  return {
    read: (bytes, it, before) => layout.read(bytes, it, before),
    writer() {
      const sent = layout.nothingSent();
      const compare = layout.comparer();
      return {
        recall: () => layout.recall(sent),
        write(bytes, value, it) {
          const mask = compare(value, sent);
          if (mask !== 0) layout.write(bytes, value, it, mask, sent);
          return mask !== 0;
        },
      };
    },
  };
}

export function maybe<Value>(mirror: Mirror<Value>): Mirror<Value | undefined> {
  return {
    read: (bytes, it, before) => (flag.decode(bytes, it) ? mirror.read(bytes, it, before) : undefined),
    writer() {
      let inner: Writer<Value> | undefined;
      return {
        recall: () => inner?.recall(),
        write(bytes, value, it) {
          if (value === undefined && !inner) return false;
          flag.encode(bytes, value !== undefined, it);
          inner = value === undefined ? undefined : (inner ?? mirror.writer());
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
  flat: Mirror<Omit<Value, Key>>,
  nested: { readonly [Name in Key]: Mirror<Value[Name]> },
): Mirror<Value> {
  const parts = Object.entries(nested) as [Key, Mirror<Value[Key]>][];
  return {
    read(bytes, it, before) {
      const value = { ...(flag.decode(bytes, it) ? flat.read(bytes, it, before) : before) } as Value;
      for (let part = parts[natural.decode(bytes, it) - 1]; part; part = parts[natural.decode(bytes, it) - 1])
        value[part[0]] = part[1].read(bytes, it, value[part[0]]);
      return value;
    },
    writer() {
      const own = flat.writer();
      const writers = parts.map(([key, mirror], index) => ({ key, number: index + 1, writer: mirror.writer() }));
      return {
        recall: () =>
          ({
            ...own.recall(),
            ...Object.fromEntries(writers.map(({ key, writer }) => [key, writer.recall()])),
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
