import type { Part } from "../art/shape.ts";
import type { BoneName, Proportions } from "./skeleton.ts";

/**
 * How an attachment is coloured and moved. `far` is in shade, `gun` shows only while the gun is out, and `dyed` takes
 * the wearer's colour. `lit`, `flame`, `core` and `halo` give light. A `wheel` and a `halo` turn one step on each beat.
 */
export type Material = "plain" | "far" | "gun" | "dyed" | "lit" | "flame" | "core" | "wheel" | "halo";

export interface Attachment {
  readonly bone: BoneName;
  readonly part: Part;
  readonly material: Material;
  /** Its origin on the bone, in px. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Skin {
  readonly proportions: Proportions;
  /** From back to front. */
  readonly attachments: readonly Attachment[];
}

export const attach = (
  bone: BoneName,
  part: Part,
  finish: Material = "plain",
  x = 0,
  y = 0,
  scale = 1,
): Attachment => ({
  bone,
  part,
  material: finish,
  x,
  y,
  scale,
});

type Side = "near" | "far";
const materialOf = (side: Side): Material => (side === "far" ? "far" : "plain");

export const leg = (side: Side, thigh: Part, shin: Part, foot: Part): Attachment[] => [
  attach(`${side}Thigh`, thigh, materialOf(side)),
  attach(`${side}Shin`, shin, materialOf(side)),
  attach(`${side}Foot`, foot, materialOf(side)),
];

export const arm = (side: Side, upper: Part, forearm: Part): Attachment[] => [
  attach(`${side}Arm`, upper, materialOf(side)),
  attach(`${side}Forearm`, forearm, materialOf(side)),
];
