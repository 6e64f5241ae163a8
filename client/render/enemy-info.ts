import { modeOf, MODES } from "../../content/catalog.ts";
import type { EnemyDefinition } from "../../shared/content/enemy.ts";
import type { Level } from "../../shared/levels/level.ts";
import { isInChapter } from "../../shared/protocol/expedition.ts";
import type { Phase } from "../../shared/protocol/names.ts";
import type { Frame } from "../frame.ts";
import { bornOf, rankOf, stagesOf } from "./enemy-rank.ts";
import type { EnemyLook } from "./fight/enemies/enemy-look.ts";
import { enemyLook } from "./looks.ts";

/** What the picture needs to know of one kind of enemy. A kind that the catalogue lacks is drawn as a minion. */
export interface EnemyInfo {
  readonly look: EnemyLook;
  readonly rank: EnemyDefinition["rank"];
  readonly born: Phase | undefined;
  readonly stages: number;
  /** The height of its body, and how high it flies, in px. */
  readonly height: number;
  readonly altitude: number;
}

export function enemyInfo({ rules }: Pick<Frame, "rules">, kind: string): EnemyInfo {
  const look = enemyLook(kind);
  const { height = look.height, altitude = 0 } = rules.enemies[kind] ?? {};
  return { look, rank: rankOf(kind), born: bornOf(kind), stages: stagesOf(kind), height, altitude };
}

const kindsByLevel = new WeakMap<Level, readonly string[]>();

/** The kinds of enemy that can appear in a run, or in the chapter that an Expedition is in. */
export function enemyKindsOf({ level, view }: Pick<Frame, "level" | "view">): readonly string[] {
  const { room } = view;
  if (room) return [...new Set(room.stops.flatMap((stop) => (isInChapter(room, stop) ? stop.enemies : [])))];
  if (!level) return MODES.find(view.mode)?.enemies ?? [];
  const kinds = kindsByLevel.get(level) ?? modeOf(level).enemies;
  kindsByLevel.set(level, kinds);
  return kinds;
}
