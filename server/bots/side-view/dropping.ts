import { ENEMIES } from "../../../content/catalog.ts";
import { needsFloor } from "../../../shared/content/enemy.ts";
import type { Platform, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { EnemyView, HeroView } from "../../../shared/protocol/actors.ts";
import { bridgeAt, floorBelow } from "../../../shared/space/floors.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { isOnScreen } from "../../../shared/space/geometry.ts";
import { considersEra, type BotPerception } from "../perception.ts";
import type { Destination } from "../predicted-path.ts";

/** A bot waits so far from the end of a bridge that it means to take away, in px. */
const WAITING_DISTANCE = 110;

/** The bridge over a pit with which this enemy would fall. */
function fatalBridgeUnder(enemy: EnemyView, features: TerrainFeatures): Platform | undefined {
  const definition = ENEMIES.find(enemy.kind);
  if (!definition || !(needsFloor(definition) || definition.botHints?.fallsWithFloor)) return undefined;
  const bridge = bridgeAt(features, enemy.x, enemy.floorZ);
  return bridge?.era && floorBelow(features, otherPhase(bridge.era), enemy.x, bridge.z) === undefined
    ? bridge
    : undefined;
}

/** A bridge that the bot means to take from under an enemy, by losing an anchor. */
export function bridgeToDrop(perception: BotPerception): Platform | undefined {
  const { view, hero, rules, stage } = perception;
  const { features } = view.terrain;
  if (!features || !considersEra(perception) || !stage?.anchors) return undefined;
  for (const enemy of view.enemies) {
    const bridge = isOnScreen(enemy, hero, rules) ? fatalBridgeUnder(enemy, features) : undefined;
    if (bridge?.z === hero.floorZ) return bridge;
  }
  return undefined;
}

/** The nearer bank, in place of a destination that is on the bridge or beyond it. */
export function keepOff({ left, right, z }: Platform, to: Destination | undefined, hero: HeroView): Destination {
  const isLeft = hero.x < (left + right) / 2;
  if (to && (isLeft ? to.x < left : to.x > right)) return to;
  const x = isLeft ? left - WAITING_DISTANCE : right + WAITING_DISTANCE;
  return { x, y: hero.y, near: 0, far: WAITING_DISTANCE / 2, floorZ: z };
}
