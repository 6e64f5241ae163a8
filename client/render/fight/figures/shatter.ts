import { NO_TINT } from "../brush.ts";
import { noise, progress } from "../easing.ts";
import type { Puppet } from "../rig/puppet.ts";
import { glare, type Scene } from "../scene.ts";
import { HIT_STOP_MS } from "./figure.ts";

/** The boss shudders for a beat before it bursts. */
export const shatterDelayMs = (isBoss: boolean): number => (isBoss ? 500 : HIT_STOP_MS);
/** From a death until nothing of the figure is left. */
export const REMAINS_MS = 2200;
/** In px per second squared. */
const GRAVITY = 1500;

/** The figure's own pieces fly apart, fall to the ground and fade. */
export function drawShattering(scene: Scene, puppet: Puppet, groundY: number, ageMs: number, isBoss: boolean): void {
  const { brush } = scene;
  const seconds = (ageMs - shatterDelayMs(isBoss)) / 1000;
  if (seconds <= 0) {
    const shudder = scene.options.reducedShake ? 0 : 3 * Math.sin(ageMs / 9);
    puppet.washTint = NO_TINT;
    puppet.wash = glare(isBoss ? progress(ageMs, -200, shatterDelayMs(isBoss)) : 1, scene);
    puppet.x += shudder;
    puppet.draw(brush);
    puppet.x -= shudder;
    return;
  }
  const alpha = 1 - progress(seconds, isBoss ? 1.2 : 0.55, isBoss ? 1.7 : 0.9);
  const floor = (groundY - puppet.y) / puppet.scale - 6;
  let index = 0;
  for (const piece of puppet.costume.pieces) {
    index++;
    if (piece.finish !== "plain" && piece.finish !== "far" && piece.finish !== "wheel") continue;
    const [x, y] = [puppet.pieceX(piece), puppet.pieceY(piece)];
    const rise = (180 + 330 * noise(index, 1)) * (isBoss ? 1.3 : 1);
    const drift = (noise(index, 2) - (isBoss ? 0.5 : 0.72)) * 460 + x * 2;
    const landing = (rise + Math.sqrt(rise * rise + 2 * GRAVITY * Math.max(0, floor - y))) / GRAVITY;
    const flown = Math.min(seconds, landing);
    const [toX, toY] = [x + drift * flown, y - rise * flown + (GRAVITY * flown * flown) / 2];
    const angle = puppet.angleOf(piece) + (noise(index, 3) - 0.5) * (isBoss ? 7 : 18) * flown;
    const size = piece.scale * (1 - 0.3 * progress(seconds, 0, 1));
    puppet.stamp(brush, piece.part, toX, toY, angle, size, puppet.tintOf(piece), alpha);
    puppet.stamp(brush, piece.part.silhouette, toX, toY, angle, size, NO_TINT, glare(1 - seconds * 6, scene));
  }
}
