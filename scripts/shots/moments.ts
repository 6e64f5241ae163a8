import { BotRun, type BotRunSetup } from "../../server/balance/bot-run.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { EnemyView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";

/** The world is kept at every so many ticks. */
const STEP_TICKS = 4;
/** So many steps lead up to a picture, for its poses and effects to start in. */
const LEAD_STEPS = 10;
/** A bot that takes longer over one stage is given up on. */
const STAGE_LIMIT_TICKS = 150 * TICKS_PER_SECOND;
/** An enemy within this many px of the hero, across and up, is in the picture. */
const [SEEN_ACROSS, SEEN_UP] = [400, 230];

/** The world at one tick, and the events since the step before. */
export interface Step {
  readonly view: WorldView;
  readonly events: readonly GameEvent[];
}

/** A picture's name, and the steps that end in it. */
export interface Moment {
  readonly name: string;
  readonly steps: readonly Step[];
}

/** Plays until the run ends or stalls, or until it leaves the stage `lastGoal` or its room number `rooms`. */
export function play(setup: BotRunSetup, lastGoal: string | undefined, rooms = Infinity): Step[] {
  const [steps, events]: [Step[], GameEvent[]] = [[], []];
  const run = new BotRun(setup, (event) => events.push(event));
  const { view } = run.simulation;
  let stage = { goal: view.goal?.id, tick: 0 };
  while (!view.outcome && view.tick - stage.tick < STAGE_LIMIT_TICKS) {
    run.step();
    if (view.room && view.room.path.length > rooms) break;
    if (view.goal?.id !== stage.goal) {
      if (lastGoal !== undefined && stage.goal === lastGoal) break;
      stage = { goal: view.goal?.id, tick: view.tick };
    }
    if (view.tick % STEP_TICKS === 0) steps.push(structuredClone({ view, events: events.splice(0) }));
  }
  return steps;
}

const momentAt = (name: string, steps: readonly Step[], index: number): Moment => ({
  name,
  steps: steps.slice(Math.max(0, index - LEAD_STEPS), index + 1),
});

export const momentAtSecond = (steps: readonly Step[], second: number): Moment =>
  momentAt(`at-${second}`, steps, Math.min(steps.length - 1, Math.round((second * TICKS_PER_SECOND) / STEP_TICKS)));

function seenEnemies({ heroes: [hero], enemies }: WorldView): EnemyView[] {
  if (!hero) return [];
  return enemies.filter(
    ({ x, y, floorZ, state }) =>
      state !== "dormant" &&
      Math.abs(x - hero.x) < SEEN_ACROSS &&
      Math.abs(y - floorZ - hero.y + hero.floorZ) < SEEN_UP,
  );
}

const bustleOf = ({ view }: Step): number =>
  seenEnemies(view).reduce((sum, { act }) => sum + (act === "none" ? 1 : 2), 0) + Math.min(2, view.volleys.length);

/** Cuts a stage into so many equal parts, and takes the busiest step of each that is nearest to its middle. */
export function momentsOfStage(steps: readonly Step[], goal: string, parts: number): Moment[] {
  const own = [...steps.entries()].filter(([, { view }]) => view.goal?.id === goal);
  return Array.from({ length: parts }, (_, part) => {
    const span = own.slice(Math.floor((own.length * part) / parts), Math.floor((own.length * (part + 1)) / parts));
    const scores = span.map(([, step], order) => bustleOf(step) - Math.abs(order / span.length - 0.5));
    const [index] = span[scores.indexOf(Math.max(...scores))] ?? [];
    return index === undefined ? [] : momentAt(parts > 1 ? `${goal}-${part + 1}` : goal, steps, index);
  }).flat();
}

/** A room as the count-in ends, and then the busiest moment of its fight or of each stage of its boss's. */
export function momentsOfRoom(steps: readonly Step[], countInTicks: number, parts: number): Moment[] {
  const name = steps[0]?.view.room?.template ?? "";
  const fight = steps.filter(({ view }) => view.visit?.state === "fight");
  const stages = [...new Set(fight.map(({ view }) => view.visit?.stage))].flatMap((stage) => {
    const own = fight.filter(({ view }) => view.visit?.stage === stage);
    return momentsOfStage(own, own[0]?.view.goal?.id ?? "", parts).map((moment, part) => ({
      ...moment,
      name: [name, stage, part + 1].join("-"),
    }));
  });
  return [momentAt(name, steps, Math.ceil(countInTicks / STEP_TICKS)), ...stages];
}

/** One moment for each act and state that a kind of enemy is seen in, three quarters of the way through it. */
export function momentsOfEnemy(steps: readonly Step[], kind: string): Moment[] {
  const poses = steps.map(({ view }) => {
    const enemy = seenEnemies(view).find((each) => each.kind === kind);
    return enemy && `${kind}-${enemy.state}-${enemy.act}`;
  });
  return [...new Set(poses)].flatMap((pose) => {
    if (pose === undefined) return [];
    const first = poses.indexOf(pose);
    const length = [...poses.slice(first), undefined].findIndex((each) => each !== pose);
    return momentAt(pose, steps, first + Math.floor((length - 1) * 0.75));
  });
}
