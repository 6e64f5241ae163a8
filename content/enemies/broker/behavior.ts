import { face, setState } from "../../../server/sim/enemies/actions.ts";
import { addEnemy } from "../../../server/sim/enemies/add-enemy.ts";
import { reserveLaterStages } from "../../../server/sim/enemies/bosses.ts";
import { approach, continueTravel } from "../../../server/sim/enemies/free-movement.ts";
import { releaseDueMove } from "../../../server/sim/enemies/own-moves.ts";
import type { EnemyBehavior } from "../../../server/sim/state/enemy-behavior.ts";
import type { Run } from "../../../server/sim/state/run.ts";
import { findHero, type Enemy, type Hero } from "../../../server/sim/state/world.ts";
import { nearestHero } from "../../../server/sim/world/party.ts";
import { isStanding } from "../../../shared/hero/status.ts";
import { eraAt } from "../../../shared/space/floors.ts";
import { nearestTo } from "../../../shared/space/geometry.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { playRoutine, startMove } from "./behavior/attacks.ts";
import { groundsOf, inset, middleOf, type Grounds } from "./behavior/grounds.ts";
import { continueLeap, leapTo, plunge, type Leap } from "./behavior/leaps.ts";
import definition, { STAGE } from "./definition.ts";

interface Memory {
  stage: number;
  /** Set once she has been woken. */
  grounds: Grounds | undefined;
  leap: Leap | undefined;
  /** She has been in the water, and will be dazed when she lands. */
  isSoaked: boolean;
  targetId: number;
}

type Broker = Enemy<Memory>;

/** A change of stage takes a bar, and any other leap this long. */
const LEAP_BEATS = 2;

/** Damage never carries over to the next stage. */
function startStage(run: Run, broker: Broker, { bank, crossing, roof }: Grounds): void {
  const { world, tempo } = run;
  const stage = ++broker.memory.stage;
  reserveLaterStages(broker, stage, STAGE.roof);
  broker.memory.isSoaked = false;
  const ground = (stage === STAGE.roof ? roof : stage === STAGE.bridge ? crossing?.farBank : undefined) ?? bank;
  leapTo(run, broker, ground, stage === STAGE.bridge ? ground.left : middleOf(ground), tempo.beatsPerBar);
  run.emit({ type: "stage", t: tickToMs(world.tick), stage });
}

/**
 * She holds the bridge while it stands, and falls when it goes. While there is none she keeps the water between herself
 * and the party, unless it holds both banks. Returns whether she moved.
 */
function holdCrossing(run: Run, broker: Broker, { bank, crossing }: Grounds, target: Hero): boolean {
  const { features } = run.world.terrain;
  if (!crossing || !features) return false;
  const { bridge, farBank } = crossing;
  const middle = middleOf(bridge);
  const [near, far] = target.x < middle ? [bank, farBank] : [farBank, bank];
  const isOnBridge = broker.x > bridge.left && broker.x < bridge.right;
  const stands = eraAt(features, run.world.tick) === bridge.era;
  const isAcross = (hero: Hero): boolean => isStanding(hero) && hero.x < middle !== broker.x < middle;
  if (broker.state === "escape") {
    broker.memory.isSoaked = true;
    leapTo(run, broker, near, middle, LEAP_BEATS);
  } else if (isOnBridge && !stands) plunge(run, broker);
  else if (!isOnBridge && stands && features.era === bridge.era) leapTo(run, broker, inset(bridge), middle, LEAP_BEATS);
  else if (!stands && !run.world.heroes.some(isAcross)) leapTo(run, broker, far, middle, LEAP_BEATS);
  else return false;
  // If every anchor slips she is never still for long enough to play her routine, so she throws as she leaps.
  if (broker.state === "leap") startMove(run, broker, "hourglass", target);
  return true;
}

export default {
  spawn(run, kind, at, { hp }) {
    const memory = { stage: 0, grounds: undefined, leap: undefined, isSoaked: false, targetId: 0 };
    const broker = addEnemy<Memory>(run, kind, at, { state: "dormant", hp, memory });
    broker.invulnerableTick = NEVER;
    return broker;
  },

  /** She sets off on the next beat, so that she lands on one. */
  wake(run, broker, room) {
    broker.memory.grounds = groundsOf(room, run.world.terrain, broker.floorZ);
  },

  decide(run, broker, beat) {
    const { world, tempo, rules } = run;
    const { memory } = broker;
    const { grounds } = memory;
    releaseDueMove(run, broker);
    if (!grounds || memory.leap) return;
    if (memory.stage === 0 || (broker.hp <= broker.minHp && memory.stage < STAGE.roof))
      return startStage(run, broker, grounds);
    const target = nearestHero(world, broker) ?? nearestTo(broker, world.heroes, isStanding);
    memory.targetId = target?.id ?? 0;
    if (!target || (broker.state === "stagger" && world.tick < broker.stateEndTick)) return;
    if (memory.isSoaked) {
      memory.isSoaked = false;
      face(broker, target);
      return setState(run, broker, "stagger", tempo.tickOf(beat + 1 + definition.rulesIn(rules).soakedBeats));
    }
    if (memory.stage === STAGE.bridge && holdCrossing(run, broker, grounds, target)) return;
    setState(run, broker, "fight");
    if (broker.act === "none") playRoutine(run, broker, memory.stage, target, beat);
  },

  move(run, broker) {
    const { world, rules } = run;
    const { stage, targetId } = broker.memory;
    if (continueLeap(run, broker) || !continueTravel(run, broker) || broker.state !== "fight") return;
    const target = findHero(world, targetId);
    const { speed, nearRange } = definition.rulesIn(rules);
    const closesIn = world.phase === "past" && stage !== STAGE.bridge;
    if (target) approach(run, broker, target, speed, closesIn ? nearRange : Infinity);
  },
} satisfies EnemyBehavior<Memory>;
