import type { Logger } from "pino";
import type { Invite, PartyState } from "../../shared/protocol/party.ts";
import type { CloseReason } from "../../shared/protocol/wire/messages.ts";
import type { RoomController } from "./room-controller.ts";
import type { RoomMetrics } from "./room-metrics.ts";
import type { StoredRoom } from "./room-storage.ts";

export interface RoomSetup extends Pick<PartyState, "loopbackOnly" | "publicUrl"> {
  readonly invite: Invite;
  readonly controller: RoomController;
  readonly log: Logger;
  readonly metrics: RoomMetrics;
  readonly messagesPerSecond: number;
  /** The address that opened the room, and against whose limit the room counts. */
  readonly opener: string | undefined;
  /** Without it, the room stores no run and ends with its process. */
  readonly storage: StoredRoom | undefined;
  /** How often the room has been claimed by a process. Its latest process has the highest. */
  readonly epoch: number;
  readonly onPartyChange: () => void;
  /** `closed` resolves once the room is stored and its clients have been told. */
  readonly onClose: (reason: CloseReason, closed: Promise<void>) => void;
}
