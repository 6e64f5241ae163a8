import { computed, effect } from "@preact/signals";
import { CATALOG } from "../../content/catalog.ts";
import { usableOptions } from "../../content/mode-options.ts";
import type { RunStart } from "../../shared/campaign/run-start.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { TUTORIAL } from "./modes.ts";
import { openMenu } from "./navigation.ts";
import { enter, room } from "./room.ts";

export function playSolo(mode: Mode, terms: { daily?: boolean; start?: RunStart | undefined } = {}): void {
  const { name, difficulty, publicRuns, options } = settings.peek();
  changeSettings({ tutorialOffered: true });
  // The tutorial teaches the default hero and weapon.
  const own = mode === TUTORIAL ? { ...CATALOG.defaultLoadout, isPublic: false } : { isPublic: publicRuns };
  void enter({ way: "solo", name, mode, difficulty, options: usableOptions(mode, options), ...terms, ...own });
}

export const playChosenMode = (): void => playSolo(settings.peek().mode);

/** Handles the title's Play button, which offers the tutorial the first time. */
export function play(): void {
  if (settings.peek().tutorialOffered) playChosenMode();
  else openMenu("offer");
}

/** Sends a solo room its settings on each change and each reconnection, because a dropped connection loses commands. */
export function syncSoloSettings(): void {
  const isPublic = computed(() => settings.value.publicRuns);
  const difficulty = computed(() => settings.value.difficulty);
  const soloSession = computed(() => {
    const { party, seat, reconnecting, session } = room.value ?? {};
    return party?.kind === "solo" && seat !== undefined && !reconnecting ? session : undefined;
  });
  effect(() => soloSession.value?.send({ type: "configure", isPublic: isPublic.value, difficulty: difficulty.value }));
}
