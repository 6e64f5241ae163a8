import type { Client } from "@colyseus/core";
import { decodeBatch } from "../../shared/protocol/wire/input-batch.ts";
import { Message } from "../../shared/protocol/wire/messages.ts";
import type { Party } from "./party.ts";
import { decodeChoice, decodeCommand } from "./requests.ts";
import type { PartyMember } from "./seats.ts";

/** A command can start a run, which costs far more than input does. A player's commands past this many in one count are ignored. */
const MAX_COMMANDS = 15;

interface PlayerMessageListener {
  onChoiceMade(): void;
  /** Returns whether the run is being saved. */
  onSaveAndQuit(): boolean;
  onOverturned(grades: number): void;
}

/** Decodes the messages of a room's players, and passes them to its party. */
export class PlayerMessages {
  /** How many commands each player has sent since `startCount`. */
  private readonly commands = new Map<PartyMember, number>();

  constructor(
    private readonly party: Party,
    private readonly listener: PlayerMessageListener,
  ) {}

  startCount(): void {
    if (this.commands.size > 0) this.commands.clear();
  }

  /** Returns false for a malformed message. */
  receive(client: Client, member: PartyMember, type: number, body: Uint8Array, nowMs: number): boolean {
    if (type === Message.input) {
      const batch = decodeBatch(body);
      if (batch) this.party.receive(member, batch, nowMs);
      return batch !== undefined;
    }
    if (type === Message.command) return this.command(member, body, nowMs);
    if (type === Message.choice) return this.choose(client, member, body, nowMs);
    if (body[1]) this.listener.onOverturned(body[1]);
    return true;
  }

  private command(member: PartyMember, body: Uint8Array, nowMs: number): boolean {
    const command = decodeCommand(body);
    if (!command) return false;
    const count = (this.commands.get(member) ?? 0) + 1;
    this.commands.set(member, count);
    if (count > MAX_COMMANDS || (command.type === "saveAndQuit" && this.listener.onSaveAndQuit())) return true;
    this.party.command(member, command, nowMs);
    return true;
  }

  private choose(client: Client, member: PartyMember, body: Uint8Array, nowMs: number): boolean {
    const choice = decodeChoice(body);
    if (!choice) return false;
    const refusal = this.party.choose(member, choice, nowMs);
    if (refusal) client.send(Message.choice, refusal);
    else this.listener.onChoiceMade();
    return true;
  }
}
