import { computed, effect, signal } from "@preact/signals";
import { CATALOG } from "../../content/catalog.ts";
import { conditionOf, keyOfPickable, type Pickable } from "../../content/unlocks.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { menu, openMenu } from "./navigation.ts";
import { isEarned, openedKeys } from "./progress.ts";
import { room, send } from "./room.ts";

/** Whether the player may choose it here: it is theirs, or their host's. */
export const isPickable = (pickable: Pickable): boolean =>
  !conditionOf(pickable) || isEarned(pickable) || (room.value?.party.opened ?? []).includes(keyOfPickable(pickable));

export const loadoutOf = (holder: Partial<Loadout>): Loadout => ({
  hero: holder.hero ?? CATALOG.defaultLoadout.hero,
  weapon: holder.weapon ?? CATALOG.defaultLoadout.weapon,
});

/** The bot's seat that the host is choosing for. Undefined when the choice is the player's own. */
const botSeat = signal<number>();

/** The seat that the picker changes, if the player is in a room. */
export const pickedSeat = computed(() => {
  const { party, seat: own } = room.value ?? {};
  return party?.seats.find(({ seat }) => seat === (botSeat.value ?? own));
});

/** What the picker shows as chosen. In a room that is what the server has, because a command can be lost. */
export const pickedLoadout = computed(() => loadoutOf(pickedSeat.value ?? settings.value));

export function openPicker(forBotSeat?: number): void {
  botSeat.value = forBotSeat;
  if (menu.peek() !== "loadout") openMenu("loadout");
}

/** A choice that only the host has opened is not remembered, so that the player's solo runs keep to their own. */
export function pick(type: keyof Loadout, id: string): void {
  const seat = pickedSeat.peek();
  if (seat) send({ type: "equip", seat: seat.seat, [type]: id });
  if (!seat?.bot && isEarned({ type, id })) changeSettings({ [type]: id });
}

/** Tells a party what its host has opened, also after a reconnection or a change of host. */
export function shareOpened(): void {
  const hostSession = computed(() => {
    const { party, seat, reconnecting, session } = room.value ?? {};
    return party?.kind === "coop" && seat !== undefined && seat === party.hostSeat && !reconnecting
      ? session
      : undefined;
  });
  const keys = computed(() => openedKeys.value.join());
  effect(() => hostSession.value?.send({ type: "share", opened: keys.value.split(",").filter(Boolean) }));
}
