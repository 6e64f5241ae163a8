import type { Difficulty, RunMode } from "../../shared/protocol/names.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { openMenu } from "./navigation.ts";
import { enter } from "./room.ts";

export function playSolo(mode: RunMode, difficulty: Difficulty = settings.peek().difficulty): void {
  const { name, publicRuns } = settings.peek();
  changeSettings({ tutorialOffered: true, difficulty });
  void enter({ way: "solo", name, mode, difficulty, isPublic: publicRuns && mode !== "tutorial" });
}

/** The title's Play, which offers the tutorial the first time. */
export function play(): void {
  if (settings.peek().tutorialOffered) playSolo(settings.peek().mode);
  else openMenu("offer");
}
