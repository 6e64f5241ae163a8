import type { Entry, Invite } from "../../shared/protocol/party.ts";
import type { SaveView } from "../../shared/protocol/runs.ts";
import type { CloseReason } from "../../shared/protocol/wire/messages.ts";
import type { RoomController } from "./room-controller.ts";

// What rooms need from storage. server/recovery provides it.

/** One room's tie to storage, which journals the room and stores its runs. */
export interface StoredRoom {
  readonly invite: Invite;
  readonly controller: RoomController;
  /** How often the room has been claimed by a process. */
  readonly epoch: number;
  readonly save: SaveView | undefined;
  /** True while a run's start or end is being stored, so that no client sees one that a crash could take back. */
  readonly isHolding: boolean;
  /** Whether the current run is of a kind that is stored. */
  readonly hasRecord: boolean;
  /** `onLost` is called if another process has claimed the room. */
  listen(onSaveChange: () => void, onLost: () => void): void;
  /** Call this after each change and each step of the run. */
  note(): void;
  /** Resolves once the room as it is now is stored, or after a short wait if the database is slow or down. */
  stored(): Promise<void>;
  /** Hands the room over, puts it aside or ends it. Resolves once that is in the database or on disk. */
  close(reason: CloseReason): Promise<void>;
}

/** The process in which a stored room is to be restored. */
export interface RoomHost {
  /** Throws a `RefusedError` if it can take no room. */
  checkSpace(opener: string | undefined): void;
  /** Resolves once entries can find the room. */
  open(room: StoredRoom, opener: string | undefined): Promise<unknown>;
  /** The room's codes, with a new short one if another room has taken that. */
  codesFor(invite: Invite): Invite;
}

export interface RoomStorage {
  add(invite: Invite, controller: RoomController): StoredRoom;
  /** Restores the room that has the entry's code, if storage knows one. Rejects with a `RefusedError` if it cannot. */
  restore(entry: Entry & { readonly code: string }, address: string, host: RoomHost): Promise<void>;
}
