import type { Figure } from "../section.ts";
import { measureScene } from "./full-scene.ts";

export const measure = (): Promise<Figure[]> =>
  measureScene("horde", { enemies: 150, shots: 300, counted: "shots" }, { bytes: 0.1, cpu: 0.75 });
