import {
  BADGES,
  DEGREE,
  INK_TINT,
  mix,
  SHAPES,
  TURN,
  turnedX,
  turnedY,
  type HeroAppearance,
  type Humanoid,
  type Rig,
  type SpriteBatch,
} from "../../../../client/render/look-api.ts";
import type { Point } from "../../../../shared/protocol/space.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { anchor, ANCHOR_LENGTH, ANCHOR_RING } from "./art.ts";

const CHAIN_TINT = 0xdfe6f0;
const SCARF_TINT = 0xfff4dc;
/** Lengths are in px. */
const LINK = 5.5;
const SCARF_SEGMENT = 7;
const SCARF_SEGMENTS = 11;
/** How much later each segment of the scarf follows the hero than the one before. */
const SCARF_LAG_MS = 16;

function addChain(rig: Rig, from: Point, to: Point, sag: number): void {
  const links = Math.ceil((distanceBetween(from, to) + sag * 1.5) / LINK);
  const opened = Math.ceil(links / 2);
  // Open links go first, and the ones seen edge on lie over them.
  for (let turn = 0; turn < links; turn++) {
    const link = turn < opened ? turn * 2 : (turn - opened) * 2 + 1;
    const along = (link + 0.5) / links;
    const [x, y] = [mix(from.x, to.x, along), mix(from.y, to.y, along) + sag * 4 * along * (1 - along)];
    const angle = Math.atan2(to.y - from.y + sag * 4 * (1 - 2 * along), to.x - from.x);
    rig.addLight(turn < opened ? SHAPES.link : SHAPES.linkEdgeOn, CHAIN_TINT, x, y, angle / DEGREE);
  }
}

/** With all the chain out and level, the anchor's crown is exactly at `reach`. */
export function addAnchor(rig: Rig, { pose, bones }: Humanoid, reach: number): void {
  const { weapon: hand, torso: belt } = bones;
  const out = pose.chain * Math.max(0, reach / rig.scale - hand.x - ANCHOR_LENGTH);
  const [cos, sin] = [Math.cos(hand.angle), Math.sin(hand.angle)];
  const ring = { x: hand.x + cos * (out - ANCHOR_RING), y: hand.y + sin * (out - ANCHOR_RING) };
  if (out > ANCHOR_RING) addChain(rig, hand, ring, 0);
  else addChain(rig, { x: belt.x - 4, y: belt.y - 2 }, ring, 10);
  rig.add(anchor, hand.x + cos * out, hand.y + sin * out, hand.angle / DEGREE).isSolid = false;
}

export function addBadge(rig: Rig, { bones }: Humanoid, seat: number): void {
  const { x, y, angle } = bones.cloak;
  const [badgeX, badgeY] = [x + turnedX(-15, 29, angle), y + turnedY(-15, 29, angle)];
  rig.addLight(BADGES[seat] ?? BADGES[0], SCARF_TINT, badgeX, badgeY, angle / DEGREE, 0.7);
}

/** The scarf streams along the way that the hero came, and otherwise flutters in time with the beat. */
export function drawScarf(
  batch: SpriteBatch,
  rig: Rig,
  { bones }: Humanoid,
  { history, nowMs, beat, colour }: HeroAppearance,
): void {
  const { scale, facing } = rig;
  const length = SCARF_SEGMENT * scale;
  for (let edge = 1; edge >= 0; edge--) {
    let [x, y] = [rig.worldX(bones.head.x - 7), rig.worldY(bones.head.y + 1)];
    for (let segment = 0; segment < SCARF_SEGMENTS; segment++) {
      const along = segment / SCARF_SEGMENTS;
      const { x: laterX, y: laterY } = history.seek(nowMs - segment * SCARF_LAG_MS);
      history.seek(nowMs - (segment + 2) * SCARF_LAG_MS);
      const ripple = beat * TURN - segment * 0.8;
      const flutter = Math.sin(ripple) * (0.8 + 3.6 * along);
      const angle = Math.atan2(history.y - laterY + 1.8 * along + 0.1 + flutter, history.x - laterX - facing * 4);
      // Cloth turns edge on as it ripples.
      const width = 8 * (0.78 + 0.22 * Math.cos(ripple)) * scale + edge * 2.6;
      if (segment < SCARF_SEGMENTS - 1)
        batch.draw(SHAPES.capsule, x, y, angle, length / 8, width / 6, edge > 0 ? INK_TINT : SCARF_TINT, 1);
      else if (edge === 0) batch.draw(SHAPES.swallowtail, x, y, angle, scale, scale, colour, 1);
      x += Math.cos(angle) * length;
      y += Math.sin(angle) * length;
    }
  }
}
