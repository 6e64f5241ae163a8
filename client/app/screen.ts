import { computed } from "@preact/signals";
import type { Refusal } from "../net/session.ts";
import { isInLobby } from "./lobby.ts";
import { menu, route, type Menu } from "./navigation.ts";
import { runMenuOpen } from "./pause.ts";
import { stageError } from "./stage.ts";
import { entering, refused, room } from "./room.ts";
import { isSaving } from "./save-and-quit.ts";
import { scene } from "./scene.ts";

/** Whatever keeps a player out of the game. */
export type EntryError = Refusal | "cannotDraw" | "notFound";

export type ScreenName =
  | Menu
  | "trouble"
  | "connecting"
  | "title"
  | "lobby"
  | "run"
  | "upgrade"
  | "paused"
  | "saving"
  | "results"
  | "replay"
  | "map";

export const entryError = computed(
  (): EntryError | undefined =>
    stageError.value ?? refused.value?.refusal ?? (route.value.page === "notFound" ? "notFound" : undefined),
);

/** The screen that is shown. There is always exactly one. */
export const screen = computed((): ScreenName => {
  if (entryError.value) return "trouble";
  if (entering.value) return "connecting";
  if (menu.value) return menu.value;
  if (route.value.page === "replay") return "replay";
  if (route.value.page === "map") return "map";
  if (!room.value) return "title";
  const { party, result } = room.value;
  if (isInLobby.value) return "lobby";
  if (party.status === "ended" && result) return "results";
  if (isSaving.value) return "saving";
  if (runMenuOpen.value) return "paused";
  return scene.isUpgrading.value ? "upgrade" : "run";
});
