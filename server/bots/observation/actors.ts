import { CATALOG, guardOf } from "../../../content/catalog.ts";
import type * as Seen from "../../../shared/bot-api.d.ts";
import { strikeReach } from "../../../shared/hero/stats.ts";
import { isDashing, isDashReady, isOverheated, isStunned } from "../../../shared/hero/status.ts";
import { linkOf, partnerIdOf } from "../../../shared/protocol/links.ts";
import { isWindUp, type EnemyState } from "../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { LONG_AGO, tickToMs } from "../../../shared/time/ticks.ts";
import { hundredths, whole, type Screen } from "./screen.ts";

/** The states that an enemy's figure shows. The others are its intentions. */
const SHOWN_STATES: Partial<Record<EnemyState, Seen.EnemyStatus>> = {
  dormant: "asleep",
  cast: "casting",
  stagger: "staggered",
};

/** Anyone who still stands has at least 1. */
const shownHp = (hp: number): number => Math.max(0, Math.ceil(hp));

export function ownHero(screen: Screen, tempo: TempoMap): Seen.Hero {
  const { hero, tick } = screen;
  const field = hero.eraField;
  const canReload = isOverheated(hero) && hero.reloadBeat !== LONG_AGO;
  return {
    id: hero.id,
    x: whole(hero.x),
    y: whole(hero.y),
    z: whole(hero.z),
    faceX: hundredths(hero.faceX),
    faceY: hundredths(hero.faceY),
    hp: shownHp(hero.hp),
    maxHp: shownHp(hero.maxHp),
    shield: shownHp(hero.shield),
    energy: hero.energy,
    groove: hero.groove,
    ammo: hero.ammo,
    reloadInMs: canReload ? screen.msUntil(tempo.tickOf(hero.reloadBeat)) : null,
    canSlam: hero.energy >= hero.stats.slam.cost,
    canDash: isDashReady(hero, tempo.nearestBeat(tickToMs(tick))),
    isDashing: isDashing(hero),
    kind: hero.kind,
    ...(field && {
      field: {
        x: whole(field.x),
        y: whole(field.y),
        radius: whole(field.radius),
        phase: field.phase,
        endsInMs: screen.msUntil(field.endTick),
      },
    }),
    isStunned: isStunned(hero),
    speed: whole(hero.speed),
    strikeReach: whole(strikeReach(hero)),
    gunRange: whole(hero.stats.gun.range),
    ...(hero.weapon !== CATALOG.defaultLoadout.weapon && {
      weapon: { id: hero.weapon, state: hero.weaponState ? { ...hero.weaponState } : null },
    }),
    gold: hero.gold,
    abilities: hero.build?.abilities.slice() ?? [],
  };
}

export const alliesOn = (screen: Screen): Seen.Ally[] =>
  screen.view.heroes
    .filter(({ id }) => id !== screen.hero.id)
    .map((ally) => ({
      id: ally.id,
      hp: shownHp(ally.hp),
      maxHp: shownHp(ally.maxHp),
      position: screen.shows(ally) ? { x: whole(ally.x), y: whole(ally.y) } : null,
    }));

function statusOf(enemy: EnemyView, tick: number): Seen.EnemyStatus[] {
  const state = SHOWN_STATES[enemy.state];
  const status = state ? [state] : [];
  if (tick < enemy.invulnerableTick) status.push("invulnerable");
  if (tick < enemy.burnTick) status.push("burning");
  if (tick < enemy.chillTick) status.push("chilled");
  if (tick < enemy.frozenTick) status.push("frozen");
  return status;
}

function seenEnemy(enemy: EnemyView, screen: Screen, tempo: TempoMap): Seen.Enemy {
  const seen: Seen.Enemy = {
    id: enemy.id,
    kind: enemy.kind,
    x: whole(enemy.x),
    y: whole(enemy.y),
    hp: shownHp(enemy.hp),
    maxHp: shownHp(enemy.maxHp),
    strength: strengthIn(enemy, screen.view.phase),
  };
  // Most of a horde has none of these, and a horde is most of what `env` writes.
  if (enemy.z > 0) seen.z = whole(enemy.z);
  if (enemy.size > 1) seen.isChampion = true;
  if (enemy.variant !== "plain") seen.variant = enemy.variant;
  if (enemy.affix) seen.affix = enemy.affix;
  if (isWindUp(enemy.act)) {
    const inMs = screen.msUntil(enemy.actEndTick);
    seen.windUp = { move: enemy.act, inMs, dirX: hundredths(enemy.faceX), dirY: hundredths(enemy.faceY) };
  }
  const link = linkOf(screen.view, enemy.id);
  if (link) {
    const risesInMs = link.downId === enemy.id ? Math.max(0, screen.msUntil(tempo.tickOf(link.lastBeat))) : null;
    seen.link = { partnerId: partnerIdOf(link, enemy.id), risesInMs };
  }
  const status = statusOf(enemy, screen.tick);
  if (status.length > 0) seen.status = status;
  const guard = guardOf(enemy, screen.view.phase, { rules: screen.rules, tempo });
  if (guard) {
    const opening = guard.nextOpening(tempo.nextBeat(screen.tick));
    const opensInMs = opening === undefined ? null : screen.msUntil(tempo.tickOf(opening));
    seen.guard = { isShut: guard.blocksAt(screen.tick), opensInMs };
  }
  return seen;
}

export const enemiesOn = (screen: Screen, tempo: TempoMap): Seen.Enemy[] =>
  screen.view.enemies.filter((enemy) => screen.shows(enemy)).map((enemy) => seenEnemy(enemy, screen, tempo));
