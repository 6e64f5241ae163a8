import { isStanding } from "../../../shared/hero/status.ts";
import type { LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { Level } from "../../../shared/levels/level.ts";
import { entranceOfStage } from "../../../shared/levels/stage-start.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import { walkableSpan } from "../../../shared/space/floors.ts";
import { clearOfCover } from "../../../shared/space/terrain.ts";
import type { HeroPlace, Run } from "../state/run.ts";

/** Heroes who start together stand this far apart, in px. */
const PARTY_SPACING = 44;

/** A latecomer enters beside the hero who is furthest on, which is inside the boss room once that is locked. */
export function heroEntrance(run: Run, level: Level, layout: LevelLayout, stage: number): HeroPlace {
  const { world, rules } = run;
  const { entrance, terrain } = layout;
  if (terrain.features || (world.tick === 0 && stage > 0)) return stageEntrance(run, level, layout, stage);
  if (level.practice && world.gate?.state !== "locked") return entrance;
  const start = world.gate?.state === "locked" ? world.gate.x + rules.hero.radius : entrance.x;
  const standing = world.heroes.filter(isStanding).map((hero) => hero.x);
  const x = world.tick === 0 ? start + PARTY_SPACING * world.heroes.length : Math.max(start, ...standing);
  return clearOfCover({ x: Math.min(x, terrain.right), y: entrance.y }, rules.hero.radius, terrain);
}

/** The ground beside another hero may be a lift, or about to go, so this is a place that the level names. */
function stageEntrance(run: Run, level: Level, layout: LevelLayout, stage: number): Position {
  const { world, rules } = run;
  const { x, y, z } = entranceOfStage(level, stage, layout);
  const { features, right } = layout.terrain;
  const end = features ? Math.min(right, walkableSpan(features, "past", x, z, rules.hero.radius).right) : right;
  const spaced = world.tick === 0 ? Math.min(end, x + PARTY_SPACING * world.heroes.length) : x;
  return { z, ...clearOfCover({ x: spaced, y }, rules.hero.radius, layout.terrain) };
}
