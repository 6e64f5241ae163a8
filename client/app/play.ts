import type { RunMode } from "../../shared/protocol/names.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { openMenu } from "./navigation.ts";
import { enter } from "./room.ts";

export function playSolo(mode: RunMode, daily = false): void {
  const { name, difficulty, publicRuns } = settings.peek();
  changeSettings({ tutorialOffered: true });
  void enter({ way: "solo", name, mode, difficulty, daily, isPublic: publicRuns && mode !== "tutorial" });
}

export const playChosenMode = (): void => playSolo(settings.peek().mode);

/** The title's Play, which offers the tutorial the first time. */
export function play(): void {
  if (settings.peek().tutorialOffered) playChosenMode();
  else openMenu("offer");
}
