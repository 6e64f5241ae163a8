import {
  decode,
  encode,
  defineCustomTypes,
  FieldBuilder,
  schema,
  t,
  type DefinitionType,
  type Iterator,
  type Schema,
} from "@colyseus/schema";

/** A snapshot is encoded only when a client joins, so the server stores a function that makes it. */
type LazyBytes = Uint8Array | (() => Uint8Array);

const bytesType = {
  encode(buffer: Uint8Array, given: LazyBytes, it: Iterator): void {
    const value = typeof given === "function" ? given() : given;
    encode.number(buffer, value.length, it);
    // When Colyseus finds the offset past the end of its buffer, it encodes again into a larger one.
    if (it.offset + value.length <= buffer.length) buffer.set(value, it.offset);
    it.offset += value.length;
  },
  decode(buffer: Uint8Array, it: Iterator): Uint8Array {
    const length = decode.number(buffer, it);
    return buffer.subarray(it.offset, (it.offset += length));
  },
};

// Colyseus types its buffers as arrays of numbers, but they are `Uint8Array`s.
defineCustomTypes({ bytes: bytesType } as unknown as Parameters<typeof defineCustomTypes>[0]);
const bytes = (): FieldBuilder => new FieldBuilder("bytes" as DefinitionType);

export interface PackedNode extends Schema {
  /** The run's rules, tempo and level as JSON. Its seed is never sent. */
  rules?: unknown;
  tempo?: unknown;
  level?: unknown;
  snapshot?: LazyBytes;
  delta?: Uint8Array;
}

/** The part of the state that only the game's own client asks for. A stock client cannot decode its byte fields. */
export const PackedSchema: new () => PackedNode = schema(
  {
    rules: t.string(),
    tempo: t.string(),
    level: t.string(),
    snapshot: bytes().fullStateOnly(),
    delta: bytes().patchOnly(),
  },
  "Packed",
) as new () => Schema;
