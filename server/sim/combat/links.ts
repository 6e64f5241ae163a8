import { linkOf, partnerIdOf, type EnemyLink } from "../../../shared/protocol/links.ts";
import { exactDamage } from "../../../shared/rules/strength.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { findEnemy, type Enemy, type World } from "../state/world.ts";
import { cancelAttacksOf } from "./enemy-attacks.ts";

// The world's links are replaced and never changed in place, since the room sends them whole.

function replaceLink(world: World, link: EnemyLink, next?: EnemyLink): void {
  const links = world.links?.flatMap((each) => (each === link ? (next ?? []) : each));
  world.links = links?.length ? links : undefined;
}

export function linkEnemies({ world }: Run, first: Enemy, second: Enemy): void {
  world.links = [...(world.links ?? []), { firstId: first.id, secondId: second.id, downId: 0, lastBeat: 0 }];
}

/** Whether a link keeps this enemy from dying, as it does unless its partner is down. */
export function isHeldByLink(world: World, { id }: Enemy): boolean {
  const link = linkOf(world, id);
  return link !== undefined && link.downId !== partnerIdOf(link, id);
}

/** Brings down a linked enemy that would otherwise have died. `tick` may be on a hero's trailing timeline. */
export function topple(run: Run, enemy: Enemy, tick: number): void {
  const { world, tempo, rules } = run;
  const link = linkOf(world, enemy.id);
  if (link?.downId !== 0) return;
  const t = tickToMs(tick);
  const lastBeat = tempo.nearestBeat(t) + tempo.beatsPerBar + rules.campaign.linkSlackBeats;
  replaceLink(world, link, { firstId: link.firstId, secondId: link.secondId, downId: enemy.id, lastBeat });
  cancelAttacksOf(run, enemy, tick);
  enemy.isInert = true;
  enemy.act = "none";
  enemy.invulnerableFromTick = tick;
  enemy.invulnerableTick = NEVER;
  run.emit({ type: "topple", t, id: enemy.id });
}

/** Ends the link of an enemy that is gone. Returns its partner if that one is down, and so must die too. */
export function cutLink({ world }: Run, { id }: Enemy): Enemy | undefined {
  const link = linkOf(world, id);
  if (link) replaceLink(world, link);
  return link && findEnemy(world, link.downId);
}

/** Called on each tick. An enemy rises only once every hero's timeline has passed the deadline, so lag costs no time. */
export function raiseToppled(run: Run, links: readonly EnemyLink[]): void {
  const { world, tempo, rules } = run;
  for (const link of links) {
    const enemy = findEnemy(world, link.downId);
    if (!enemy) continue;
    const deadline = tempo.tickOf(link.lastBeat) + connectDelay(rules);
    if (world.heroes.some(({ tick }) => tick < deadline)) continue;
    replaceLink(world, link, { firstId: link.firstId, secondId: link.secondId, downId: 0, lastBeat: 0 });
    enemy.hp = exactDamage(enemy.maxHp * rules.campaign.riseHp);
    enemy.isInert = enemy.fallTick !== NEVER;
    enemy.invulnerableTick = world.tick;
    run.emit({ type: "rise", t: tickToMs(world.tick), id: enemy.id });
  }
}
