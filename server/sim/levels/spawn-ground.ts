import type { LevelLayout } from "../../../shared/levels/level-layout.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import { enemyRules } from "../../../shared/rules/rules.ts";
import { floorBelow, walkableSpan } from "../../../shared/space/floors.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { clearOfCover, terrainOf } from "../../../shared/space/terrain.ts";
import type { SpawnPlace } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import { partyCentre } from "../world/party.ts";
import type { Ground } from "./spawn-points.ts";

/** An enemy is brought no nearer than this to a wall or a barrier, in px. */
const SPAWN_MARGIN = 40;

/** Says where in a level an enemy may be brought. */
export class SpawnGround {
  constructor(
    private readonly run: Run,
    private readonly layout: LevelLayout,
  ) {}

  /** Enemies keep to the arena, and to the boss room once its gate is locked. */
  get whole(): Ground {
    const { gate, terrain } = this.run.world;
    if (gate?.state !== "locked") return this.layout;
    const centre = { x: (gate.x + terrain.right) / 2, y: this.layout.centre.y };
    const { right, top, bottom, cover } = terrain;
    return { arena: { left: gate.x + 1, right, top, bottom, cover }, centre };
  }

  /** The part of that from which an enemy can walk to a place: its stretch of floor, up to any closed barrier. */
  at({ x, z }: Position): Ground {
    const { world } = this.run;
    const { features } = world.terrain;
    if (!features) return this.whole;
    const { arena, centre } = this.whole;
    const span = walkableSpan(features, features.era, x, z, SPAWN_MARGIN);
    const left = Math.max(
      arena.left,
      span.left,
      ...features.barriers.filter((each) => each < x).map((each) => each + SPAWN_MARGIN),
    );
    const right = Math.min(
      arena.right,
      span.right,
      ...features.barriers.filter((each) => each >= x).map((each) => each - SPAWN_MARGIN),
    );
    return {
      arena: terrainOf({ ...arena, left, right }, arena.cover),
      centre: { x: clamp(partyCentre(world).x, left, right), y: centre.y },
    };
  }

  /** The place on a floor, other than a lift, of the hero who is highest, and then furthest on. */
  get leader(): Position {
    const { heroes, terrain } = this.run.world;
    const { features } = terrain;
    const [hero] = heroes.toSorted((a, b) => b.floorZ - a.floorZ || b.x - a.x);
    const z = hero && features && floorBelow(features, features.era, hero.x, hero.floorZ);
    return hero && z !== undefined ? { x: hero.x, y: hero.y, z } : { ...partyCentre(this.run.world), z: 0 };
  }

  /** The nearest point on the party's side of the gate at which such an enemy can stand. */
  within(kind: EnemyKind, { x, y, z }: Position): SpawnPlace {
    const { terrain } = this.layout;
    const { gate } = this.run.world;
    const [left, right] =
      gate?.state === "locked" ? [gate.x + 1, terrain.right] : [terrain.left, gate?.x ?? terrain.right];
    const place = { x: clamp(x, left, right), y: clamp(y, terrain.top, terrain.bottom) };
    return { floorZ: z, ...clearOfCover(place, Math.ceil(enemyRules(this.run.rules, kind).radius), terrain) };
  }
}
