import { isOverheated } from "../../shared/hero/status.ts";
import type { Action, HeroAct, Phase } from "../../shared/protocol/names.ts";
import type { Position } from "../../shared/protocol/space.ts";
import { crossesCover, isLane } from "../../shared/space/terrain.ts";
import { wantsBroken } from "./breakables.ts";
import { isReachable, nearestTarget, type BotPerception } from "./perception.ts";
import type { InputScheduler } from "./input-scheduler.ts";

// What a level's stage asks of a bot besides fighting. It is all read from the stage's `until`.

/** How far past the open gate the bot runs, in px. */
const PAST_GATE = 160;
/** How far past a place that it must reach it runs, in px. */
const PAST_PLACE = 4;
/** A bot that is asked to run turns round this near to the end of the terrain, in px. */
const TURN_DISTANCE = 40;

/** The act that the stage counts, or the attack whose hits it counts. Any strike of the chain is `strike`. */
export function wantedAct({ stage }: BotPerception): HeroAct | "strike" | undefined {
  const until = stage?.until;
  if (until?.type === "hits") return until.move;
  if (until?.type !== "acts") return undefined;
  return until.act.startsWith("strike") ? "strike" : until.act;
}

export function usesGunOnly(perception: BotPerception): boolean {
  const act = wantedAct(perception);
  return (
    perception.restrictions.includes("gun-only") || (act !== undefined && act !== "jam" && PRESS_FOR[act] === "shoot")
  );
}

/** Whether the stage needs the hero within a sword's reach of an enemy. */
export function needsMelee(perception: BotPerception): boolean {
  const act = wantedAct(perception);
  return act === "strike" || act === "slam" || perception.stage?.until.type === "dodges";
}

/** Outside practice, a dead enemy makes no more attacks to dodge. */
export const holdsFire = ({ stage, isPractice }: BotPerception): boolean =>
  stage?.until.type === "dodges" && !isPractice;

/**
 * The era that the level's breakables call for: the Past while the bot has one to break, and then the Future while
 * rubble lies between it and where it must go.
 */
export function eraForBreakables(perception: BotPerception): Phase | undefined {
  const { view, hero } = perception;
  const { features } = view.terrain;
  if (!features || features.breakables.length === 0) return undefined;
  if (view.enemies.some((enemy) => wantsBroken(enemy, perception) && isReachable(enemy, perception))) return "past";
  const to = view.goal.place ?? nearestTarget(perception, hero);
  const isBarred = to && crossesCover(hero.x, hero.y, to.x, to.y, features.rubble, hero.stats.radius / 2);
  return isBarred ? "future" : undefined;
}

/** The press that makes an act with no enemy. A jam is a shot on a hot gun, and a fizzle a dash on its cooldown. */
const PRESS_FOR: Partial<Record<HeroAct | "strike", Action>> = {
  strike: "strike",
  shoot: "shoot",
  overheat: "shoot",
  reload: "shoot",
  jam: "shoot",
  prime: "shoot",
  release: "shoot",
  dash: "dash",
  fizzle: "dash",
  field: "anchor",
};

/** Makes the act that the stage counts, if fighting would not. Returns whether that took the beat. */
export function pressForStage(scheduler: InputScheduler, perception: BotPerception): boolean {
  const { hero, rolls, stage } = perception;
  const act = stage?.until.type === "acts" ? wantedAct(perception) : undefined;
  // In a side view a bot parries as it defends itself. In a top view it would step aside.
  const action = act === "parry" && !isLane(perception.view.terrain) ? "dash" : act && PRESS_FOR[act];
  if (!action || (action !== "dash" && act !== "jam" && nearestTarget(perception, hero))) return false;
  const isWaiting = act !== "jam" && action === "shoot" && isOverheated(hero) && rolls.beat !== hero.reloadBeat;
  if (action === "dash") scheduler.pressDash({ x: hero.faceX, y: hero.faceY }, rolls.pressMs);
  else if (!isWaiting) scheduler.press(action, rolls.pressMs);
  return true;
}

/** Leads a bot to a place or through an open gate, or up and down the terrain where a stage counts the distance run. */
export class StageNavigator {
  private runsRight = true;

  nextWaypoint({ view, hero, stage, isStandIn }: BotPerception): Position | undefined {
    const { gate, goal, terrain } = view;
    if (isStandIn) return undefined;
    if (gate?.state === "open") return { x: gate.x + PAST_GATE, y: hero.y, z: goal.place?.z ?? 0 };
    if (goal.place) return { ...goal.place, x: goal.place.x + (isLane(terrain) ? PAST_PLACE : 0) };
    if (stage?.until.type !== "run") return undefined;
    const left = gate?.state === "locked" ? gate.x : terrain.left;
    const right = gate?.state === "sealed" ? gate.x : terrain.right;
    const gap = this.runsRight ? right - hero.x : hero.x - left;
    if (gap < TURN_DISTANCE + hero.stats.radius && goal.done < goal.total) this.runsRight = !this.runsRight;
    return { x: this.runsRight ? right : left, y: hero.y, z: hero.floorZ };
  }
}
