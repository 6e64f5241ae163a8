import { lengthOf } from "../../../shared/space/geometry.ts";
import { anchor, ANCHOR_LENGTH, ANCHOR_RING } from "./art.ts";
import { BADGES, SHAPES } from "../../../client/render/fight/art/shapes.ts";
import { INK_TINT, NO_TINT, type SpriteBatch } from "../../../client/render/fight/batch.ts";
import { mix, TURN, turnedX, turnedY } from "../../../client/render/fight/easing.ts";
import type { Puppet } from "../../../client/render/fight/rig/puppet.ts";
import type { PositionHistory } from "../../../client/render/fight/position-history.ts";

const CHAIN_TINT = 0xdfe6f0;
const SCARF_TINT = 0xfff4dc;
/** Lengths are in px. */
const LINK = 5.5;
const SCARF_SEGMENT = 7;
const SCARF_SEGMENTS = 11;
/** How much later each segment of the scarf follows the hero than the one before. */
const SCARF_LAG_MS = 16;

/** How far from the hand the anchor is. With all the chain out and level, its crown is exactly at `reach`. */
function paidOut({ pose, bones, scale }: Puppet, reach: number): number {
  return pose.chain * Math.max(0, reach / scale - bones.weapon.x - ANCHOR_LENGTH);
}

function drawChain(
  batch: SpriteBatch,
  puppet: Puppet,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  sag: number,
): void {
  const links = Math.ceil((lengthOf(toX - fromX, toY - fromY) + sag * 1.5) / LINK);
  // Open links go first, and the ones seen edge on lie over them.
  for (let turn = 0; turn < links; turn++) {
    const opened = Math.ceil(links / 2);
    const link = turn < opened ? turn * 2 : (turn - opened) * 2 + 1;
    const along = (link + 0.5) / links;
    const y = mix(fromY, toY, along) + sag * 4 * along * (1 - along);
    const angle = Math.atan2(toY - fromY + sag * 4 * (1 - 2 * along), toX - fromX);
    puppet.sprite(
      batch,
      turn < opened ? SHAPES.link : SHAPES.linkEdgeOn,
      mix(fromX, toX, along),
      y,
      angle,
      1,
      CHAIN_TINT,
      1,
    );
  }
}

export function drawAnchor(batch: SpriteBatch, puppet: Puppet, reach: number): void {
  const { weapon: hand, torso: belt } = puppet.bones;
  const effects = paidOut(puppet, reach);
  const cos = Math.cos(hand.angle);
  const sin = Math.sin(hand.angle);
  const ringX = hand.x + cos * (effects - ANCHOR_RING);
  const ringY = hand.y + sin * (effects - ANCHOR_RING);
  if (effects > ANCHOR_RING) drawChain(batch, puppet, hand.x, hand.y, ringX, ringY, 0);
  else drawChain(batch, puppet, belt.x - 4, belt.y - 2, ringX, ringY, 10);
  puppet.drawPart(batch, anchor, hand.x + cos * effects, hand.y + sin * effects, hand.angle, 1, NO_TINT);
}

function drawBadge(batch: SpriteBatch, puppet: Puppet, seat: number): void {
  const { x, y, angle } = puppet.bones.cloak;

  puppet.sprite(
    batch,
    BADGES[seat] ?? BADGES[0],
    x + turnedX(-15, 29, angle),
    y + turnedY(-15, 29, angle),
    angle,
    0.7,
    SCARF_TINT,
    1,
  );
}

/** It streams along the way that the hero came, and otherwise flutters in the harbour's wind, in time. */
function drawScarf(batch: SpriteBatch, puppet: Puppet, trail: PositionHistory, nowMs: number): void {
  for (let edge = 1; edge >= 0; edge--) {
    let x = puppet.worldX(puppet.bones.head.x - 7);
    let y = puppet.worldY(puppet.bones.head.y + 1);
    for (let segment = 0; segment < SCARF_SEGMENTS; segment++) {
      const along = segment / SCARF_SEGMENTS;
      const { x: laterX, y: laterY } = trail.look(nowMs - segment * SCARF_LAG_MS);
      trail.look(nowMs - (segment + 2) * SCARF_LAG_MS);
      const ripple = puppet.beat * TURN - segment * 0.8;
      const flutter = Math.sin(ripple) * (0.8 + 3.6 * along);
      const angle = Math.atan2(trail.y - laterY + 1.8 * along + 0.1 + flutter, trail.x - laterX - puppet.facing * 4);
      const length = SCARF_SEGMENT * puppet.scale;
      // Cloth turns edge on as it ripples.
      const twist = 0.78 + 0.22 * Math.cos(ripple);
      const width = 8 * twist * puppet.scale + edge * 2.6;
      if (segment < SCARF_SEGMENTS - 1) {
        batch.draw(SHAPES.capsule, x, y, angle, length / 8, width / 6, edge > 0 ? INK_TINT : SCARF_TINT, 1);
      } else if (edge === 0) batch.draw(SHAPES.swallowtail, x, y, angle, puppet.scale, puppet.scale, puppet.colour, 1);
      x += Math.cos(angle) * length;
      y += Math.sin(angle) * length;
    }
  }
}

export interface HeroLook {
  readonly seat: number;
  /** Of a strike, in px. */
  readonly reach: number;
  /** The rim light's colour, if it has one. */
  readonly rim: number | undefined;
  readonly trail: PositionHistory;
  readonly nowMs: number;
}

/** The whole hero. A carried anchor goes behind the body, so that it never hides the face. */
export function drawHero(batch: SpriteBatch, puppet: Puppet, { seat, reach, rim, trail, nowMs }: HeroLook): void {
  const isCarried = Math.cos(puppet.bones.weapon.angle) < 0;
  drawScarf(batch, puppet, trail, nowMs);
  if (rim !== undefined) puppet.drawRim(batch, rim);
  if (isCarried) drawAnchor(batch, puppet, reach);
  puppet.draw(batch);
  drawBadge(batch, puppet, seat);
  if (!isCarried) drawAnchor(batch, puppet, reach);
}
