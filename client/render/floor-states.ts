import type { Platform } from "../../shared/protocol/features.ts";
import { eraAt, standsIn } from "../../shared/space/floors.ts";
import type { Frame } from "../frame.ts";

type Seen = Pick<Frame, "view" | "heroId">;

/** The tick at which floors are drawn. */
export const floorTickOf = ({ view }: Seen): number => view.tick;

/** Whether a floor is there to stand on. */
export function isShown(floor: Platform, { frame, floorTick }: { frame: Seen; floorTick: number }): boolean {
  const { features } = frame.view.terrain;
  return features !== undefined && standsIn(floor, eraAt(features, floorTick));
}
