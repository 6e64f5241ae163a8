import { computed, effect, signal } from "@preact/signals";
import { canPause } from "./pause.ts";
import { isUnderWay, room } from "./room.ts";
import { scene } from "./scene.ts";

/** The modes that are long enough to be worth saving are those with upgrade steps. */
export const canSave = computed(() => canPause.value && scene.hasGrowth.value);

/** True from the player's request until the room has closed as `saved`, or they have stopped waiting for that. */
export const isSaving = signal(false);

export function saveAndQuit(): void {
  isSaving.value = true;
}

/**
 * Asks for the save on each change until the room closes. A drop can lose the command, or lose the answer, in which case
 * reconnecting has woken the saved run.
 */
export function requestSaveUntilDone(): void {
  effect(() => {
    const { value: here } = room;
    if (!here || !isUnderWay(here)) isSaving.value = false;
    else if (isSaving.value && !here.reconnecting) here.session.send({ type: "saveAndQuit" });
  });
}
