import type { Figure } from "../section.ts";
import { measureScene } from "./full-scene.ts";

export const ARENA = { enemies: 150, shots: 300, counted: "shots" } as const;

export const measure = (): Promise<Figure[]> => measureScene("horde", ARENA, { bytes: 0.1, cpu: 0.75 });
