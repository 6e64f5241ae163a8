import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Figure } from "../section.ts";
import { compareRooms } from "./compare-rooms.ts";
import type { SceneName } from "./scenes.ts";

/** How much fuller than asked a scene may be. A fuller one would flatter the ratios. */
const SLACK = 1.2;

export const holding = (count: number): Pick<Figure, "atLeast" | "atMost"> => ({
  atLeast: count,
  atMost: Math.round(count * SLACK),
});

interface Counts {
  readonly enemies: number;
  readonly shots: number;
  /** Whether the heroes' own shots count. */
  readonly counted: "shots" | "enemyShots";
}

/** The most that the game may cost, as shares of what the plain room does. */
interface Targets {
  readonly bytes: number;
  readonly cpu: number;
}

/** Compares a full room with the plain room. The scene's counts of enemies and shots are targets too. */
export async function measureScene(scene: SceneName, counts: Counts, targets: Targets): Promise<Figure[]> {
  const { enemies, shots, counted } = counts;
  const { game, empty, plain, census } = await compareRooms(scene);
  return [
    { name: "Heroes standing and steered by their clients, mean", value: census.heroes, unit: "", atLeast: MAX_HEROES },
    { name: "Enemies, mean", value: census.enemies, unit: "", ...holding(enemies) },
    {
      name: `${counted === "shots" ? "Shots" : "Enemy shots"} in the air, mean`,
      value: census[counted],
      unit: "",
      ...holding(shots),
    },
    {
      name: "Positions in the plain room, mean",
      value: census.plainBodies,
      unit: "",
      ...holding(MAX_HEROES + enemies + shots),
    },
    { name: "Down per client, plain room", value: plain.kB, unit: "kB/s" },
    { name: "Down per client, the game", value: game.kB, unit: "kB/s" },
    { name: "Down per client, to the plain room", value: game.kB / plain.kB, unit: "×", atMost: targets.bytes },
    { name: "Server CPU, empty room (the floor)", value: empty.cpuMs, unit: "ms/s" },
    { name: "Server CPU, plain room", value: plain.cpuMs, unit: "ms/s" },
    { name: "Server CPU, the game with its logic", value: game.cpuMs, unit: "ms/s" },
    { name: "Server CPU, to the plain room", value: game.cpuMs / plain.cpuMs, unit: "×", atMost: targets.cpu },
  ];
}
