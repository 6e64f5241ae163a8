import type { Platform, Span } from "../../../../shared/protocol/features.ts";
import type { Terrain } from "../../../../shared/protocol/space.ts";
import { floorBelow, isBridge, walkableSpan } from "../../../../shared/space/floors.ts";
import { otherPhase } from "../../../../shared/rules/strength.ts";

/** A stretch of floor that she keeps to. */
export interface Ground extends Span {
  readonly z: number;
}

/** The places of her room. In a room with no bridge or no roof she stays on her bank. */
export interface Grounds {
  readonly bank: Ground;
  readonly crossing: { readonly bridge: Platform; readonly farBank: Ground } | undefined;
  readonly roof: Ground | undefined;
}

/** She keeps so far from an edge, in px, which leaves a hero room to dash past her. */
const EDGE_MARGIN = 130;

export const middleOf = ({ left, right }: Span): number => (left + right) / 2;

export function inset({ left, right, z }: Ground): Ground {
  const margin = Math.min(EDGE_MARGIN, (right - left) / 2);
  return { left: left + margin, right: right - margin, z };
}

/** Reads them from the terrain, so that she can fight in any level. `z` is the floor on which she starts. */
export function groundsOf(room: Terrain, { features }: Terrain, z: number): Grounds {
  const { left, right } = room;
  const platforms = features?.platforms.filter((floor) => floor.left >= left && floor.left < right) ?? [];
  const bridge = platforms.find((floor) => isBridge(floor) && floor.z === z);
  const [roof] = platforms.filter((floor) => floor.solid && !floor.era && floor.z > z).sort((a, b) => b.z - a.z);
  const bankAt = (x: number): Ground | undefined => {
    const era = otherPhase(bridge?.era ?? "past");
    if (!features || floorBelow(features, era, x, z) !== z) return undefined;
    const span = walkableSpan(features, era, x, z, 0);
    return inset({ left: Math.max(left, span.left), right: Math.min(right, span.right), z });
  };
  const [bank, farBank] = [bankAt(bridge ? bridge.left - 1 : left), bridge && bankAt(bridge.right + 1)];
  return {
    bank: bank ?? { left, right, z },
    crossing: bridge && bank && farBank && { bridge, farBank },
    roof: roof && inset({ left: roof.left, right: Math.min(right, roof.right), z: roof.z }),
  };
}
