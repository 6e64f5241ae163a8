import { CloseCode, type Client } from "@colyseus/core";
import type { PartyState } from "../../shared/protocol/party.ts";
import { CLOSE_CODES, type CloseReason } from "../../shared/protocol/wire/messages.ts";
import { RoomWriter } from "../../shared/protocol/wire/room-state.ts";
import { GuardedRoom, type Ticket } from "./guarded-room.ts";
import { Party } from "./party.ts";
import { PlayerMessages } from "./player-messages.ts";
import { RoomLoop, type LoopHost } from "./room-loop.ts";
import type { RoomSetup } from "./room-setup.ts";
import type { PartyMember } from "./seats.ts";
import type { SocketListener } from "./sockets/client-socket.ts";

/** The Colyseus room. It joins clients to their seats in its `RoomController`, and its `RoomLoop` runs the game. */
export class GameRoom extends GuardedRoom implements LoopHost {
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
  private loop!: RoomLoop;
  private playerMessages: PlayerMessages | undefined;
  private isClosed = false;

  get spectators(): number {
    return this.clients.length - this.members.size;
  }

  override onCreate(setup: RoomSetup): void {
    this.setup = setup;
    this.loop = new RoomLoop(setup, this.writer, this);
    if (setup.controller instanceof Party) this.listenToPlayers(setup.controller);
    this.loop.publish(performance.now());
  }

  /** Call this once the room can be found, because storage may then close it. */
  listenToStorage(): void {
    this.setup.storage?.listen(
      () => this.loop.noteChange(0),
      () => void this.close("serverStopped"),
    );
  }

  override onJoin(client: Client, ticket: Ticket): void {
    client.userData = ticket;
    this.sockets.add(client, this.setup.messagesPerSecond, this.listenerFor(client));
    // The room has been stored as it was, and this client is disconnected with the rest.
    if (this.isClosed) return;
    if (ticket.wantsPacked) client.view = this.writer.packedView;
    const { seatToken } = ticket;
    const { controller } = this.setup;
    this.loop.noteJoin();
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
    this.sockets.remove(client);
    this.loop.noteChange();
    if (!member || !(controller instanceof Party)) return;
    if (code === CloseCode.CONSENTED) controller.leave(member, performance.now());
    else controller.drop(member, performance.now());
  }

  onUpdate(isWanted: boolean): void {
    this.playerMessages?.startCount();
    if (!isWanted && this.pendingJoins === 0) void this.close("expired");
  }

  onPartyChange(party: PartyState): void {
    this.party = party;
    if (!party.isPublic) this.kickPublicSpectators();
    this.setup.onPartyChange();
  }

  override onUncaughtException(error: unknown): void {
    this.setup.log.error({ err: error, room: this.setup.invite.short }, "A room failed and was closed");
    void this.close("roomFailed");
  }

  async close(reason: CloseReason): Promise<void> {
    // Input that has arrived goes with the room to its next process.
    if (reason === "serverStopped") this.sockets.poll(performance.now());
    if (this.isClosed) return;
    this.isClosed = true;
    this.loop.stop();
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

  private listenToPlayers(party: Party): void {
    const { storage, metrics } = this.setup;
    this.playerMessages = new PlayerMessages(party, {
      onChoiceMade: () => this.loop.wakeSoon(),
      onOverturned: (grades) => metrics.overturned(grades),
      onSaveAndQuit: () => {
        if (!storage?.hasRecord || !party.putAside()) return false;
        void this.close("saved");
        return true;
      },
    });
    party.onChange = (removed) => {
      if (removed) this.kick(removed, "removed");
      this.loop.noteChange();
    };
  }

  /** A spectator's message is ignored, and a malformed one ends its sender's connection. */
  private listenerFor(client: Client): SocketListener {
    const { members, playerMessages } = this;
    const onViolation = (): void => this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    const onMessage: SocketListener["onMessage"] = (type, body, nowMs) => {
      const member = members.get(client);
      try {
        if (member && !playerMessages?.receive(client, member, type, body, nowMs)) onViolation();
      } catch (error) {
        this.onUncaughtException(error);
      }
    };
    return { onMessage, onViolation };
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
}
