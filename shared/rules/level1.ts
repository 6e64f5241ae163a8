import { rule } from "./spec.ts";

export const level1 = {
  groundY: rule(560, "px", "The lane's y"),
  cameraStartX: rule(2047, "px", "Where the camera starts, before it pans to the hero"),
  cameraStartY: rule(395, "px", "The camera's y"),
  arenaLeft: rule(1120, "px", "Left bound of the arena"),
  arenaRight: rule(2890, "px", "Right bound of the arena, for minions"),
  heroSpawn: rule(1180, "px", "Where heroes start"),
  leftPoint: rule(1420, "px", "Left reinforcement point"),
  rightPoint: rule(2670, "px", "Right reinforcement point"),
  centre: rule(2047, "px", "Centre of the fight, on which entry targets are based"),
  firstMinion: rule(2235, "px", "Where the first melee minion stands"),
  dormantBoss: rule(2520, "px", "Where the boss sleeps"),
  gate: rule(2960, "px", "The gate, and the left end of the boss room"),
  bossRoomRight: rule(4200, "px", "Right end of the boss room"),
  rangedSpawnDistance: rule(340, "px", "How far from the party the second minion appears"),
  warningBeats: rule(2, "beats", "How long a warning marks a spawn that is in view", { min: 1 }),
  reinforcementBeats: rule(4, "beats", "Time between reinforcements", { min: 1 }),
  drawThroughBeats: rule(6, "beats", "Countdown before heroes outside the locked gate are drawn through"),
};
