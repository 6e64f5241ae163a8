import { computed, signal } from "@preact/signals";
import { room, send, type Room } from "./room.ts";

const keyOf = ({ party }: Room): string => `${party.code}/${party.runNumber}`;

/** The run whose results screen this player has left for the lobby. Each player leaves it separately. */
const resultsLeft = signal<string>();

export const isNewcomer = ({ party, seat }: Room): boolean =>
  party.seats.some((each) => each.seat === seat && each.isNew);

export const isInLobby = computed((): boolean => {
  const { value: here } = room;
  if (here?.party.status !== "ended") return here?.party.status === "lobby";
  return isNewcomer(here) || resultsLeft.value === keyOf(here);
});

export function openLobby(here: Room): void {
  resultsLeft.value = keyOf(here);
  send({ type: "openLobby" });
}

export function backToResults(): void {
  resultsLeft.value = undefined;
}
