import { SchemaSerializer } from "@colyseus/core/serializer/SchemaSerializer";
import { ClientState } from "@colyseus/core";
import { Decoder } from "@colyseus/schema";
import { RoomReader, RoomSchema, RoomWriter } from "../../../../shared/protocol/wire/room-state.ts";

export const PARTY = { kind: "coop", status: "playing", mode: "level1", seats: [], runNumber: 1 };

/** A room's state and its clients, joined by Colyseus's own serializer but by no socket. */
export function memoryWire() {
  const writer = new RoomWriter();
  const serializer = new SchemaSerializer();
  serializer.reset(writer.node);
  const view = writer.packedView;
  return {
    /** Returns the patch that the game's own clients get, which is empty if nothing has changed. */
    patch(snapshot, events = []) {
      let patch = new Uint8Array();
      writer.write(snapshot, events);
      serializer.applyPatches([{ view, state: ClientState.JOINED, raw: (bytes) => (patch = bytes.slice(1)) }]);
      return patch;
    },
    /** A client that joins now. `first` is what it reads from the full state. */
    join() {
      const [decoder, reader] = [new Decoder(new RoomSchema()), new RoomReader()];
      const receive = (bytes) => (decoder.decode(bytes), reader.read(decoder.state));
      return { receive, first: receive(serializer.getFullState({ view }).slice(1)) };
    },
  };
}
