import type * as Seen from "../../../shared/bot-api.d.ts";
import { answerBeatOf, drummedBeatOf } from "../../../shared/protocol/call.ts";
import type { MeleeHitboxView, VolleyView } from "../../../shared/protocol/attacks.ts";
import { blankShot, isSpent, placeShot } from "../../../shared/space/flight.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { isCoverBetween } from "../../../shared/space/terrain.ts";
import { connectDelay } from "../../../shared/time/grading.ts";
import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { hundredths, whole, type Screen } from "./screen.ts";

const shot = blankShot();

/** A volley's first shot is made on the beat, and waits at the muzzle. Its later shots are not seen until they leave. */
const isWaiting = ({ launchTick }: VolleyView, { tick, rules }: Screen): boolean =>
  tick < launchTick && tick >= launchTick - connectDelay(rules);

function addShots(shots: Seen.Shot[], volley: VolleyView, screen: Screen): void {
  const { tick, view } = screen;
  for (let index = 0; index < volley.count; index++) {
    const waits = index === 0 && isWaiting(volley, screen);
    if (isSpent(volley.spent, index) || !placeShot(volley, index, waits ? volley.launchTick : tick, shot)) continue;
    if (!screen.shows(shot, volley.radius) || isCoverBetween(volley, shot, view.terrain)) continue;
    const flown = ((tick - volley.launchTick - index * volley.gapTicks) * volley.speed) / TICKS_PER_SECOND;
    const speed = flown < volley.range ? volley.speed : 0;
    const seen: Seen.Shot = {
      move: volley.move,
      x: whole(shot.x),
      y: whole(shot.y),
      vx: whole(shot.dirX * speed),
      vy: whole(shot.dirY * speed),
      radius: whole(volley.radius),
      height: whole(shot.z + volley.halfHeight),
    };
    if (waits) seen.waitMs = screen.msUntil(volley.launchTick);
    shots.push(seen);
  }
}

export function shotsOn(screen: Screen): Seen.Shot[] {
  const shots: Seen.Shot[] = [];
  for (const volley of screen.view.volleys)
    if (volley.strength && volley.shape !== "ring") addShots(shots, volley, screen);
  for (const seeker of screen.view.seekers) {
    const { move, x, y, dirX, dirY, speed, radius, launchTick } = seeker;
    if (screen.tick < launchTick || !screen.shows(seeker, radius)) continue;
    const [vx, vy] = [whole(dirX * speed), whole(dirY * speed)];
    shots.push({ move, x: whole(x), y: whole(y), vx, vy, radius: whole(radius), height: null });
  }
  return shots;
}

export function ringsOn(screen: Screen): Seen.Ring[] {
  const rings: Seen.Ring[] = [];
  for (const volley of screen.view.volleys) {
    if (volley.shape !== "ring" || !volley.strength || !placeShot(volley, 0, screen.tick, shot)) continue;
    const { move, x, y, z, speed, halfHeight } = volley;
    const radius = whole(flownAt(volley, screen.tick));
    if (screen.shows(volley, radius))
      rings.push({ move, x: whole(x), y: whole(y), radius, speed: whole(speed), height: whole(z + halfHeight) });
  }
  return rings;
}

function isMarked(hitbox: MeleeHitboxView, screen: Screen): boolean {
  const { x, y, dirX, dirY, reach, halfWidth, startTick, landTick, cancelTick } = hitbox;
  const { tick, rules } = screen;
  if (tick < startTick || cancelTick !== NEVER || tick > landTick + connectDelay(rules)) return false;
  if (Math.abs(hitbox.z - screen.hero.floorZ) > 2 * screen.half.y) return false;
  if (hitbox.shape === "ring") return screen.shows(hitbox, reach);
  const [endX, endY] = [x + dirX * reach, y + dirY * reach];
  const [across, deep] = [Math.abs(dirY) * halfWidth, Math.abs(dirX) * halfWidth];
  return screen.overlaps({
    left: Math.min(x, endX) - across,
    right: Math.max(x, endX) + across,
    top: Math.min(y, endY) - deep,
    bottom: Math.max(y, endY) + deep,
  });
}

export const hitboxesOn = (screen: Screen): Seen.Hitbox[] =>
  screen.view.hitboxes
    .filter((hitbox) => isMarked(hitbox, screen))
    .map((hitbox) => ({
      move: hitbox.move,
      strength: hitbox.strength,
      shape: hitbox.shape,
      x: whole(hitbox.x),
      y: whole(hitbox.y),
      dirX: hundredths(hitbox.dirX),
      dirY: hundredths(hitbox.dirY),
      reach: whole(hitbox.reach),
      halfWidth: whole(hitbox.halfWidth),
      height: whole(hitbox.z + hitbox.height),
      inMs: screen.msUntil(hitbox.landTick),
    }));

/** A note is seen from when it is drummed until its attack lands. */
export function callOn(screen: Screen, tempo: TempoMap): Pick<Seen.Observation, "call"> {
  const call = screen.view.calls.flatMap((each) =>
    each.notes.flatMap((note) => {
      const inMs = screen.msUntil(tempo.tickOf(answerBeatOf(each, note)));
      return inMs >= 0 && tempo.tickOf(drummedBeatOf(each, note)) <= screen.tick ? { inMs, isLow: note.isLow } : [];
    }),
  );
  return call.length > 0 ? { call } : {};
}
