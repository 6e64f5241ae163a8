import { CloseCode, type Client } from "@colyseus/core";
import type { Logger } from "pino";
import type { Invite, PartyState } from "../../shared/protocol/party.ts";
import { decodeBatch } from "../../shared/protocol/wire/input-batch.ts";
import { CLOSE_CODES, Message, type CloseReason } from "../../shared/protocol/wire/messages.ts";
import { RoomWriter } from "../../shared/protocol/wire/room-state.ts";
import { GuardedRoom, type Ticket } from "./guarded-room.ts";
import type { RoomMetrics } from "./room-metrics.ts";
import { Party } from "./party.ts";
import { decodeChoice, decodeCommand } from "./requests.ts";
import { MAX_CATCH_UP_MS } from "./live-run.ts";
import type { StoredRoom } from "./room-storage.ts";
import type { PartyMember } from "./seats.ts";
import type { RoomController } from "./room-controller.ts";

/** How often the controller checks its time-outs, which is also how often an idle room wakes. */
const UPDATE_MS = 500;
/** A timer this late means a stall, during which input has queued up in the sockets. */
const STALL_MS = 10;
/** A command can start a run, which costs far more than input does. A player's commands past this many in `UPDATE_MS` are ignored. */
const MAX_COMMANDS = 15;
const NO_RUN = {
  rules: undefined,
  tempo: undefined,
  level: undefined,
  song: undefined,
  world: undefined,
  result: undefined,
};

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

/** The Colyseus room. It passes messages to its `RoomController`, steps the run on a timer, and publishes the state. */
export class GameRoom extends GuardedRoom {
  private readonly writer = new RoomWriter();
  override state = this.writer.node;
  override autoDispose = false;
  /** The room sends its own patches, in time with the song. Colyseus's timer cannot be off, so it is set slow. */
  override patchRate = 60_000;
  /** Unix time in ms, on a clock that is never set back while the process runs. */
  readonly openedAt = performance.timeOrigin + performance.now();
  setup!: RoomSetup;
  /** The party as it was last published. */
  party!: PartyState;
  private readonly members = new Map<Client, PartyMember>();
  /** How many commands each player has sent since the last update. */
  private readonly commands = new Map<PartyMember, number>();
  private timer: NodeJS.Timeout | undefined;
  private wakeMs = Infinity;
  private updatedMs = 0;
  private hasChanged = true;
  private isClosed = false;

  get spectators(): number {
    return this.clients.length - this.members.size;
  }

  override onCreate(setup: RoomSetup): void {
    this.setup = setup;
    this.maxMessagesPerSecond = setup.messagesPerSecond;
    this.onMessageBytes(Message.ping, (client: Client, bytes: Uint8Array) => {
      client.send(Message.ping, [bytes[0], performance.now()]);
      if (bytes[1] && this.members.has(client)) setup.metrics.overturned(bytes[1]);
    });
    this.onPlayerMessage(Message.input, decodeBatch, (party, member, batch) =>
      party.receive(member, batch, performance.now()),
    );
    this.onPlayerMessage(Message.command, decodeCommand, (party, member, command) => {
      const count = (this.commands.get(member) ?? 0) + 1;
      this.commands.set(member, count);
      if (count > MAX_COMMANDS) return;
      if (command.type === "saveAndQuit" && setup.storage?.hasRecord && party.putAside()) void this.close("saved");
      else party.command(member, command, performance.now());
    });
    this.onPlayerMessage(Message.choice, decodeChoice, (party, member, choice, client) => {
      const refusal = party.choose(member, choice, performance.now());
      if (refusal) client.send(Message.choice, refusal);
      else this.wakeSoon();
    });
    if (setup.controller instanceof Party) {
      setup.controller.onChange = (removed) => {
        if (removed) this.kick(removed, "removed");
        this.noteChange();
      };
    }
    this.publish(performance.now());
  }

  /** Call this once the room can be found, because storage may then close it. */
  listenToStorage(): void {
    const onSaveChange = (): void => {
      this.hasChanged = true;
      this.wakeAt(performance.now());
    };
    this.setup.storage?.listen(onSaveChange, () => void this.close("serverStopped"));
  }

  override onJoin(client: Client, ticket: Ticket): void {
    super.onJoin(client, ticket);
    // The room has been stored as it was, and this client is disconnected with the rest.
    if (this.isClosed) return;
    if (ticket.wantsPacked) client.view = this.writer.packedView;
    const { seatToken } = ticket;
    const { controller } = this.setup;
    this.updatedMs = 0;
    this.noteChange();
    // The room may have gone private since the reservation was made.
    if (ticket.cameByPublicCode && !controller.describe().isPublic) return this.rejectJoin(client, "madePrivate");
    if (seatToken === undefined || !(controller instanceof Party)) return;
    const member = controller.seats.heldBy({ seatToken });
    if (!member) return this.rejectJoin(client, "removed");
    // The socket of an abandoned attempt can open after that of a later attempt, and must not take the seat from it.
    if (ticket.number < (member.ticketNumber ?? 0)) return this.rejectJoin(client, "replaced");
    member.ticketNumber = ticket.number;
    this.kick(member, "replaced");
    this.members.set(client, member);
    controller.connect(member, performance.now());
  }

  override onLeave(client: Client, code?: number): void {
    const { controller } = this.setup;
    const member = this.members.get(client);
    this.members.delete(client);
    this.noteChange();
    if (!member || !(controller instanceof Party)) return;
    if (code === CloseCode.CONSENTED) controller.leave(member, performance.now());
    else controller.drop(member, performance.now());
  }

  override onUncaughtException(error: unknown): void {
    this.setup.log.error({ err: error, room: this.setup.invite.short }, "A room failed and was closed");
    void this.close("roomFailed");
  }

  async close(reason: CloseReason): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    this.members.clear();
    const closed = this.storeAndDisconnect(reason);
    this.setup.onClose(reason, closed);
    await closed;
  }

  /** Clients are told only afterwards, so that the room is there when they ask for it again. */
  private async storeAndDisconnect(reason: CloseReason): Promise<void> {
    await this.setup.storage?.close(reason).catch((error: unknown) => {
      this.setup.log.error({ err: error, room: this.setup.invite.short }, "A room could not be stored as it closed");
    });
    await this.disconnect(CLOSE_CODES[reason]);
    this.writer.dispose();
  }

  /** A spectator's message is ignored, and a malformed one ends its sender's connection. */
  private onPlayerMessage<Body>(
    type: number,
    decode: (bytes: Uint8Array) => Body | undefined,
    handle: (party: Party, member: PartyMember, body: Body, client: Client) => void,
  ): void {
    this.onMessageBytes(type, (client: Client, bytes: Uint8Array) => {
      const { controller } = this.setup;
      const member = this.members.get(client);
      if (!member || !(controller instanceof Party)) return;
      const body = decode(bytes);
      if (body === undefined) this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
      else handle(controller, member, body, client);
    });
  }

  /**
   * Kicks a joining client before it is sent the state, which its first frame asks for. Colyseus treats a kick inside
   * `onJoin` as a failed join and sends no close code, so the kick comes just after.
   */
  private rejectJoin(client: Client, reason: CloseReason): void {
    const kick = (): void => this.kickClient(client.sessionId, CLOSE_CODES[reason]);
    client.ref.once("message", kick);
    setImmediate(kick);
  }

  private kick(member: PartyMember, reason: CloseReason): void {
    for (const [client, other] of this.members) {
      if (other !== member) continue;
      this.members.delete(client);
      this.kickClient(client.sessionId, CLOSE_CODES[reason]);
    }
  }

  private kickPublicSpectators(): void {
    const strangers = this.clients.filter((client) => (client.userData as Ticket | undefined)?.cameByPublicCode);
    for (const { sessionId } of strangers) this.kickClient(sessionId, CLOSE_CODES.madePrivate);
  }

  private noteChange(): void {
    this.hasChanged = true;
    this.wakeSoon();
  }

  /** Changes are sent together in the next patch, so that no sender can make the room publish more often. */
  private wakeSoon(): void {
    const soonMs = performance.now() + 50;
    if (soonMs < this.wakeMs) this.wakeAt(soonMs);
  }

  private wakeAt(atMs: number): void {
    if (this.isClosed) return;
    clearTimeout(this.timer);
    this.wakeMs = atMs;
    // A timer counts whole ms from the start of the loop's turn, so it can fire up to one early.
    this.timer = setTimeout(this.onTime, Math.max(0, Math.ceil(atMs - performance.now()) + 1));
  }

  private readonly onTime = (): void => {
    if (performance.now() - this.wakeMs > STALL_MS) setImmediate(this.wake);
    else this.wake();
  };

  private readonly wake = (): void => {
    if (this.isClosed) return;
    try {
      const { controller } = this.setup;
      const nowMs = performance.now();
      if (nowMs - this.wakeMs > MAX_CATCH_UP_MS) controller.skipStall(nowMs - this.wakeMs, nowMs);
      if (nowMs - this.updatedMs >= UPDATE_MS) {
        this.updatedMs = nowMs;
        this.commands.clear();
        if (!controller.update(nowMs, this.spectators) && this.pendingJoins === 0) return void this.close("expired");
      }
      const dueMs = controller.run?.status === "playing" ? controller.run.nextPatchMs : Infinity;
      controller.run?.catchUp(nowMs);
      this.publish(nowMs);
      if (dueMs <= nowMs) this.setup.metrics.tick(performance.now() - dueMs);
    } catch (error) {
      this.onUncaughtException(error);
    }
  };

  private publish(nowMs: number): void {
    const { controller, loopbackOnly, publicUrl, storage } = this.setup;
    const { run } = controller;
    storage?.note();
    if (storage?.isHoldingEnd && this.party) return this.wakeAt(nowMs + UPDATE_MS);
    if (this.hasChanged || this.party.status !== (run?.status ?? "lobby")) {
      this.party = {
        ...controller.describe(),
        spectators: this.spectators,
        loopbackOnly,
        publicUrl,
        save: storage?.save,
      };
      this.hasChanged = false;
      if (!this.party.isPublic) this.kickPublicSpectators();
      this.setup.onPartyChange();
    }
    const events = run?.takeEvents() ?? [];
    this.writer.write(run?.publish(this.party) ?? { party: this.party, ...NO_RUN }, events);
    this.broadcastPatch();
    this.wakeAt(Math.min(nowMs + UPDATE_MS, run?.status === "playing" ? run.nextPatchMs : Infinity));
  }
}
