import { setImmediate as breathe } from "node:timers/promises";
import { ReplayPlayer } from "../../../client/replay/replay-player.ts";

export async function playerAt(recording, tick, speed = 1) {
  const player = new ReplayPlayer(recording);
  player.speed.value = speed;
  await player.seek(tick);
  player.frame(0, 0);
  return player;
}

export async function playOut(player) {
  const frames = [];
  for (let nowMs = 0; !player.hasEnded.value; await breathe()) frames.push(player.frame((nowMs += 50), 0));
  return frames;
}
