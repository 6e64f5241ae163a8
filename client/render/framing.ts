import { isStanding } from "../../shared/hero/status.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { Point } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { clamp, distanceBetween, nearestTo, viewHalfHeight, viewHalfWidth } from "../../shared/space/geometry.ts";
import type { Frame } from "../frame.ts";
import { rankOf } from "./enemy-rank.ts";
import { levelOf, placesOf } from "./level-info.ts";

export type FramedRun = Pick<Frame, "runKey" | "rules" | "level" | "tempo" | "view" | "heroId">;

/** Where the camera looks in one kind of view. */
export interface Framing {
  /** Where a run's opening pan starts. */
  opening(run: FramedRun): Point;
  /** The point that stands for the whole party, if there is any hero. */
  party(run: FramedRun): Point | undefined;
  centreOn(subject: Point, run: FramedRun): Point;
}

/** How far past the ground's edges the camera sees, in px. The skyline is beyond the far one. */
const SEEN_PAST_EDGE = { side: 250, far: 400, near: 230 };
/** The camera looks this far above a hero's feet, and further as they near the far edge, which brings the skyline in. */
const [RAISE, FAR_RAISE, FAR_RAISE_DEPTH] = [44, 90, 560];
/** When a party scatters, the camera keeps one hero within this share of the way to the view's edge. */
const KEPT_WITHIN = 0.7;

/** In a room with a set piece the camera looks this much higher, in px. */
const SCENIC_RAISE = 50;
/** At such a room's entrance it looks higher still, to show the piece, and comes down over so many px of walking. */
const [ARRIVAL_RAISE, ARRIVAL_REACH] = [90, 320];
/**
 * The camera goes this share of the way toward a room's boss, but keeps the hero within these shares of the view's
 * half-width and half-height.
 */
const LEAN = { share: 0.45, across: 0.55, deep: 0.42 };
/** From a raised entrance it looks further into the room, by up to this share of the half-width. */
const SURVEY_LEAN = 0.72;
/** A factor on the zoom, so that most of a boss's room is in view at once. */
const BOSS_ROOM_ZOOM = 0.84;

/** The same frame, with the zoom at which its room is seen. No rule of an Expedition depends on the view. */
export function zoomedFor<Seen extends { view: WorldView; rules: Rules }>(frame: Seen): Seen {
  const { view, rules } = frame;
  if (view.room?.kind !== "boss") return frame;
  return { ...frame, rules: { ...rules, camera: { ...rules.camera, zoom: rules.camera.zoom * BOSS_ROOM_ZOOM } } };
}

function inPlay({ heroes }: WorldView): readonly HeroView[] {
  const standing = heroes.filter(isStanding);
  return standing.length > 0 ? standing : heroes;
}

function middleOf(heroes: readonly Point[]): Point {
  const [xs, ys] = [heroes.map(({ x }) => x), heroes.map(({ y }) => y)];
  return { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: (Math.min(...ys) + Math.max(...ys)) / 2 };
}

/** Clamps a value. If the ground is too small to scroll over, the camera stays in its middle. */
const between = (value: number, low: number, high: number): number =>
  low < high ? clamp(value, low, high) : (low + high) / 2;

/** The side view opens where its level says. A party that is too spread out to fit is seen from near its leader. */
export const LANE_FRAMING: Framing = {
  opening: (run) => placesOf(run).camera,
  party({ view, rules }) {
    const heroes = inPlay(view);
    if (heroes.length === 0) return undefined;
    const { x, y } = middleOf(heroes);
    return { x: Math.max(x, ...heroes.map((hero) => hero.x - viewHalfWidth(rules) * KEPT_WITHIN)), y };
  },
  centreOn: ({ x }, run) => ({ x, y: placesOf(run).camera.y }),
};

/**
 * The top view opens on the skyline, unless its level says otherwise. However a party scatters, the hero nearest its
 * middle stays in view.
 */
export const PLANE_FRAMING: Framing = {
  opening(run) {
    if (levelOf(run)?.camera) return placesOf(run).camera;
    const { left, right, top } = run.view.terrain;
    return { x: (left + right) / 2, y: top - SEEN_PAST_EDGE.far + viewHalfHeight(run.rules) };
  },
  party({ view, rules }) {
    const heroes = inPlay(view);
    const middle = middleOf(heroes);
    const kept = nearestTo(middle, heroes, () => true);
    if (!kept) return undefined;
    const [across, deep] = [viewHalfWidth(rules) * KEPT_WITHIN, viewHalfHeight(rules) * KEPT_WITHIN - FAR_RAISE];
    return { x: clamp(middle.x, kept.x - across, kept.x + across), y: clamp(middle.y, kept.y - deep, kept.y + deep) };
  },
  centreOn({ x, y }, { view: { terrain, room, visit, enemies }, rules }) {
    const { left, right, top, bottom } = terrain;
    const [across, deep] = [viewHalfWidth(rules), viewHalfHeight(rules)];
    const raise =
      RAISE +
      FAR_RAISE * clamp(1 - (y - top) / FAR_RAISE_DEPTH, 0, 1) +
      (room?.sight
        ? SCENIC_RAISE + ARRIVAL_RAISE * Math.max(0, 1 - distanceBetween({ x, y }, room.entrance) / ARRIVAL_REACH)
        : 0);
    const boss = room && enemies.find(({ kind }) => rankOf(kind) === "boss");
    const isSurveying = terrain.relief !== undefined && visit?.state === "survey";
    const lean = (distance: number, most: number): number => clamp(distance * LEAN.share, -most, most);
    const look = boss
      ? {
          x: x + lean(boss.x - x, across * LEAN.across),
          y: y - RAISE + lean(boss.y - boss.height * 1.5 - y, deep * LEAN.deep),
        }
      : isSurveying
        ? {
            x: x + lean(right - x, across * SURVEY_LEAN),
            y: y - raise + lean((top + bottom) / 2 - y, deep * LEAN.deep),
          }
        : { x, y: y - raise };
    return {
      x: between(look.x, left - SEEN_PAST_EDGE.side + across, right + SEEN_PAST_EDGE.side - across),
      y: between(look.y, top - SEEN_PAST_EDGE.far + deep, bottom + SEEN_PAST_EDGE.near - deep),
    };
  },
};
