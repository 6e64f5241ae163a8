import { computed, effect, signal } from "@preact/signals";
import { isSeen } from "./page.ts";
import { room, send } from "./room.ts";
import { scene } from "./scene.ts";

/** Only a solo player's menu stops the run. */
export const canPause = computed(() => room.value?.party.kind === "solo" && room.value.seat !== undefined);

const asked = signal(false);

export const runMenuOpen = computed(() => asked.value || (canPause.value && room.value?.party.status === "paused"));

export function openRunMenu(): void {
  asked.value = true;
}

export function closeRunMenu(): void {
  asked.value = false;
  if (canPause.peek()) send({ type: "resume" });
}

/** In the same room, so that its spectators stay. */
export function restartRun(): void {
  asked.value = false;
  send({ type: "ready", ready: true });
}

const isRunning = computed(() => room.value?.party.status === "playing" || room.value?.party.status === "paused");

/**
 * Keeps a solo run paused for as long as its menu is open, and opens that when the tab is hidden in a fight. An upgrade
 * step needs no menu to come back to: the room waits for an absent player by itself.
 */
export function holdPauses(): void {
  effect(() => {
    if (!isRunning.value) asked.value = false;
    else if (!isSeen.value && canPause.value && scene.restSeconds.peek() === undefined) openRunMenu();
  });
  // Asked on each change until it holds, since a command is lost with the link that carries it.
  effect(() => {
    if (asked.value && canPause.value && room.value?.party.status === "playing") send({ type: "pause" });
  });
}
