import type { Figure } from "../section.ts";
import { measureScene } from "./full-scene.ts";

export const measure = (): Promise<Figure[]> =>
  measureScene("barrage", { enemies: 1, shots: 500, counted: "enemyShots" }, { bytes: 0.0333, cpu: 0.5 });
