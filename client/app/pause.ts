import { computed, effect, signal } from "@preact/signals";
import { setNavigationGuard, menu } from "./navigation.ts";
import { isTabVisible } from "./page.ts";
import { isUnderWay, room, send } from "./room.ts";
import { scene } from "./scene.ts";

/** Only a solo player's menu stops the run. */
export const canPause = computed(() => room.value?.party.kind === "solo" && room.value.seat !== undefined);

const isMenuRequested = signal(false);

/** A run that waits only to hear from its player shows no menu, in which a key that is still being pressed would choose. */
const waitsForResume = computed(() => {
  const { status, seats } = room.value?.party ?? {};
  return canPause.value && status === "paused" && !seats?.some(({ away }) => away);
});

/** A paused upgrade step shows no menu: the player can still shop, and being ready resumes the run. */
export const runMenuOpen = computed(() => isMenuRequested.value || (waitsForResume.value && !scene.isUpgrading.value));

export function openRunMenu(): void {
  isMenuRequested.value = true;
}

export function closeRunMenu(): void {
  isMenuRequested.value = false;
  if (canPause.peek()) send({ type: "resume" });
}

/** Restarts in the same room, so that its spectators stay. */
export function restartRun(): void {
  isMenuRequested.value = false;
  send({ type: "ready", ready: true });
}

const isRunning = computed(() => room.value !== undefined && isUnderWay(room.value));

/**
 * Keeps a solo run paused while its menu is open, and opens the menu when the tab is hidden during a fight. An upgrade
 * step needs no menu, because the room itself waits for an absent player.
 */
export function syncPauseWithMenu(): void {
  // The browser's Back opens the run menu. A second Back leaves the page, and the run stays paused.
  setNavigationGuard(() => {
    const isAtControls = isRunning.peek() && room.peek()?.seat !== undefined && !runMenuOpen.peek() && !menu.peek();
    if (isAtControls) openRunMenu();
    return !isAtControls;
  });
  effect(() => {
    if (!isRunning.value) isMenuRequested.value = false;
    else if (!isTabVisible.value && canPause.value && !scene.isUpgrading.peek()) openRunMenu();
  });
  // The pause is requested again on each change until the room confirms it, because a dropped connection loses
  // commands.
  effect(() => {
    if (isMenuRequested.value && canPause.value && room.value?.party.status === "playing") send({ type: "pause" });
  });
}
