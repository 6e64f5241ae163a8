import { TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import type { EnemyMove } from "../../../../shared/protocol/names.ts";
import type { EnemyView } from "../../../../shared/protocol/view.ts";
import { mix, progress, pulse, slowDown, smooth, speedUp, TURN } from "../easing.ts";

/** In px and degrees, for one that faces right. Each design makes of these what suits its build. */
const NEUTRAL = {
  lift: 0,
  surge: 0,
  lean: 0,
  head: 0,
  jaw: 0,
  arm: 0,
  hand: 0,
  offArm: 0,
  offHand: 0,
  /** Of a tail, wings or a banner. */
  spread: 0,
  /** The legs' swing, from −1 to 1. */
  stride: 0,
  /** Where an attack gathers, from its feet. */
  focusX: 0,
  focusY: 0,
};

export type Stance = typeof NEUTRAL;
type Key = Readonly<Partial<Stance>>;

/** A key leaves alone the channels that it does not name. */
export interface Repertoire {
  readonly rest: Key;
  readonly moves: Readonly<Partial<Record<EnemyMove, { readonly drawn: Key; readonly struck: Key }>>>;
  /** As it dies, and as the Warden roars. */
  readonly cry: Key;
  readonly dormant?: Key;
}

const CHANNELS = Object.keys(NEUTRAL) as readonly (keyof Stance)[];
/** The share of a wind-up after which the blow is falling. */
const FALLS_AT = 0.88;
const FOLLOW_THROUGH_BEATS = 0.7;
/** A roar takes so many ticks to begin, and to end. */
const ROAR_EASE_TICKS = 18;

export const stanceOf = (...keys: readonly Key[]): Stance =>
  keys.reduce<Stance>((all, key) => ({ ...all, ...key }), NEUTRAL);

function blend(stance: Stance, toward: Key | undefined, share: number): void {
  for (const channel of CHANNELS) stance[channel] = mix(stance[channel], toward?.[channel] ?? stance[channel], share);
}

/** A foot falls on each half beat. */
function sway(stance: Stance, { segment, id }: EnemyView, tick: number, beat: number): void {
  const isWalking =
    segment !== undefined && tick < segment.endTick && (segment.x !== segment.toX || segment.y !== segment.toY);
  const breath = Math.sin(beat * Math.PI + id);
  stance.stride = isWalking ? Math.cos(beat * TURN + id * Math.PI) : 0;
  stance.lift += (isWalking ? 3 * (1 - Math.abs(stance.stride)) : 0) - 2.5 * pulse(beat);
  stance.lean += isWalking ? 4 : 0;
  stance.head += 2 * breath;
  stance.hand += 5 * breath;
  stance.offHand += 5 * breath;
  stance.spread += 4 * breath;
}

/** A formula of the view alone. The wind-up is slow, and the strike arrives on the beat. */
export function poseBeast(repertoire: Repertoire, enemy: EnemyView, tick: number, beat: number): Stance {
  const { rest, moves, cry, dormant = {} } = repertoire;
  const { act, state } = enemy;
  if (state === "dormant") return stanceOf(rest, dormant);
  const stance = stanceOf(rest);
  const share = progress(tick, enemy.actTick, enemy.actEndTick);
  sway(stance, enemy, tick, beat);
  if (state === "cast") {
    const ending = progress(tick, enemy.stateEndTick - ROAR_EASE_TICKS, enemy.stateEndTick);
    blend(stance, cry, slowDown(progress(tick - enemy.stateTick, 0, ROAR_EASE_TICKS)) * (1 - smooth(ending)));
  } else if (act === "tell") blend(stance, moves.lunge?.drawn, 0.7 * slowDown(share));
  else if (act !== "none" && act !== "breather") {
    blend(stance, moves[act]?.drawn, mix(act === "lunge" ? 0.7 : 0, 1, slowDown(progress(share, 0, FALLS_AT))));
    blend(stance, moves[act]?.struck, speedUp(progress(share, FALLS_AT, 1)));
  }
  const followed = (tick - enemy.lastMoveTick) / TICKS_PER_BEAT / FOLLOW_THROUGH_BEATS;
  if (followed >= 0) blend(stance, moves[enemy.lastMove]?.struck, 1 - smooth(progress(followed, 0.3, 1)));
  return stance;
}
