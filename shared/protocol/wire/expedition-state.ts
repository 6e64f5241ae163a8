import { BOONS, ROOM_KINDS, ROOM_STATES } from "../expedition.ts";
import type { AltarView, DoorView, HazardView, RoomView, StopView, VisitView } from "../expedition.ts";
import { ABILITIES } from "../growth.ts";
import { EXPEDITION_KINDS } from "../names.ts";
import type { Point } from "../view.ts";
import { arrayOf, bool, oneOf, float, struct, text, intDelta } from "./codecs.ts";

export const point = { x: float, y: float };
export const roomName = { kind: oneOf(ROOM_KINDS), template: text };
export const boon = oneOf(BOONS);

const stop = struct<StopView>({
  step: intDelta,
  ...roomName,
  isBranch: bool,
  enemies: arrayOf(oneOf(EXPEDITION_KINDS)),
  boons: arrayOf(boon),
});

export const room = struct<RoomView>({
  ...roomName,
  enterTick: intDelta,
  entrance: struct<Point>(point),
  hazards: arrayOf(struct<HazardView>({ left: float, right: float, top: float, bottom: float, beat: intDelta })),
  doors: arrayOf(struct<DoorView>({ ...point, stop: intDelta })),
  altars: arrayOf(struct<AltarView>({ ...point, boon, ability: oneOf([undefined, ...ABILITIES]) })),
  stops: arrayOf(stop),
  path: arrayOf(intDelta),
});

export const visit = struct<VisitView>({
  state: oneOf(ROOM_STATES),
  stateTick: intDelta,
  stage: intDelta,
  stageTick: intDelta,
  door: intDelta,
  doorTick: intDelta,
  altarTicks: arrayOf(intDelta),
  boonTakers: arrayOf(intDelta),
});
