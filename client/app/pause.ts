import { computed, effect, signal } from "@preact/signals";
import { setNavigationGuard, menu } from "./navigation.ts";
import { isTabVisible } from "./page.ts";
import { isUnderWay, room, send } from "./room.ts";
import { scene } from "./scene.ts";

/** Only a solo player's menu stops the run. */
export const canPause = computed(() => room.value?.party.kind === "solo" && room.value.seat !== undefined);

const isMenuRequested = signal(false);

/** An upgrade step can be played while it is paused, and goes on when its player is ready. */
export const runMenuOpen = computed(
  () => isMenuRequested.value || (canPause.value && room.value?.party.status === "paused" && !scene.isUpgrading.value),
);

export function openRunMenu(): void {
  isMenuRequested.value = true;
}

export function closeRunMenu(): void {
  isMenuRequested.value = false;
  if (canPause.peek()) send({ type: "resume" });
}

/** In the same room, so that its spectators stay. */
export function restartRun(): void {
  isMenuRequested.value = false;
  send({ type: "ready", ready: true });
}

const isRunning = computed(() => room.value !== undefined && isUnderWay(room.value));

/**
 * Keeps a solo run paused for as long as its menu is open, and opens that when the tab is hidden in a fight. An upgrade
 * step needs no menu to come back to: the room waits for an absent player by itself.
 */
export function syncPauseWithMenu(): void {
  // The browser's Back opens the menu. From the menu it leaves, and the run waits.
  setNavigationGuard(() => {
    const isAtControls = isRunning.peek() && room.peek()?.seat !== undefined && !runMenuOpen.peek() && !menu.peek();
    if (isAtControls) openRunMenu();
    return !isAtControls;
  });
  effect(() => {
    if (!isRunning.value) isMenuRequested.value = false;
    else if (!isTabVisible.value && canPause.value && !scene.isUpgrading.peek()) openRunMenu();
  });
  // Asked on each change until it holds, since a command is lost with the link that carries it.
  effect(() => {
    if (isMenuRequested.value && canPause.value && room.value?.party.status === "playing") send({ type: "pause" });
  });
}
