import { tickToMs, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId, type Phase } from "../../shared/protocol/names.ts";
import type { EnemyView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { distanceBetween } from "../../shared/space/geometry.ts";

/** The run as one frame showed it. */
export interface PaintedFrame {
  readonly songMs: number;
  readonly view: WorldView;
  /** The events whose effects are still on the screen. */
  readonly events: readonly GameEvent[];
}

/** Rates how good a picture a frame makes. A frame that is rated 0 or less is never kept. */
export type SceneScorer = (frame: PaintedFrame) => number;

/** An enemy within this many px of the camera's hero is well on the screen. */
const WELL_IN_VIEW = 370;
/** In a top-down run, the HUD leaves this many px clear above and below the hero. */
const CLEAR_OF_HUD = 200;
/** After a flip, its ring shows both phases best at the first of these ages, and is gone by the second. */
export const HALF_FLIPPED_MS = 300;
const FLIPPED_MS = 1000;

const flipAge = ({ songMs, view }: PaintedFrame): number => songMs - tickToMs(view.flipTick);

const enemiesInView = ({ view: { enemies, heroes } }: PaintedFrame): EnemyView[] =>
  enemies.filter(({ state, x }) => state !== "dormant" && Math.abs(x - (heroes[0]?.x ?? 0)) < WELL_IN_VIEW);

/** Rewards enemies, hits and bodies that stand apart. */
function actionScore(frame: PaintedFrame): number {
  const visible = enemiesInView(frame);
  if (visible.length === 0) return 0;
  const places = [...visible, ...frame.view.heroes].map(({ x }) => x).sort((a, b) => a - b);
  const apart = places.filter((x, index) => x - (places[index - 1] ?? -Infinity) > 70).length;
  const hits = frame.events.filter((event) => event.type === "hit" && isHeroId(event.source)).length;
  const warned = visible.some(({ act }) => act !== "none") || frame.view.volleys.length > 0;
  return visible.length + 2 * apart + (hits > 0 ? 3 : 0) + (warned ? 1 : 0);
}

export const minionsIn =
  (phase: Phase): SceneScorer =>
  (frame) =>
    frame.view.phase === phase && frame.view.goal.id !== "boss" && flipAge(frame) > FLIPPED_MS ? actionScore(frame) : 0;

export const boss: SceneScorer = (frame) => (enemiesInView(frame)[0]?.state === "fight" ? actionScore(frame) : 0);

export const flip: SceneScorer = (frame) => (Math.abs(flipAge(frame) - HALF_FLIPPED_MS) < 120 ? actionScore(frame) : 0);

/** Rewards a horde that is spread out round the hero, with abilities going off, and penalises enemies on top of the hero. */
export const horde: SceneScorer = (frame) => {
  const { view, events } = frame;
  const [hero] = view.heroes;
  if (!hero || flipAge(frame) < FLIPPED_MS) return 0;
  const near = view.enemies.filter(
    ({ x, y }) => Math.abs(x - hero.x) < 1.5 * WELL_IN_VIEW && Math.abs(y - hero.y) < CLEAR_OF_HUD,
  );
  const apart = near.filter((enemy) =>
    near.every((other) => other.id >= enemy.id || distanceBetween(enemy, other) > 60),
  );
  const onTop = near.filter((enemy) => distanceBetween(enemy, hero) < 130);
  return (
    2 * (apart.length - onTop.length) -
    view.hitboxes.length +
    Math.min(6, events.filter(({ type }) => type === "ability").length)
  );
};

/** Rewards a Warden that is close by and late in its fight, with many shots and several attacks at once. */
export const warden: SceneScorer = (frame) => {
  const { heroes, enemies, volleys, hitboxes, seekers, visit, tick } = frame.view;
  const [[hero], [enemy]] = [heroes, enemies];
  if (!hero || enemy?.state !== "fight" || !visit || flipAge(frame) < FLIPPED_MS) return 0;
  const apart = distanceBetween(hero, enemy);
  if (apart < 130 || apart > WELL_IN_VIEW) return 0;
  const inView = volleys.filter(
    ({ source, speed, launchTick }) =>
      source === enemy.id && (speed * (tick - launchTick)) / TICKS_PER_SECOND < 2 * WELL_IN_VIEW,
  );
  const attacks = new Set([...inView, ...hitboxes].map(({ move }) => move)).size + Math.min(1, seekers.length);
  return inView.reduce((shots, { count }) => shots + count, 0) + 40 * attacks + 20 * visit.stage;
};
