import { BOONS, ROOM_KINDS, ROOM_STATES } from "../expedition.ts";
import type { AltarView, DoorView, HazardView, RoomView, StopView, VisitView } from "../expedition.ts";
import { ABILITIES } from "../growth.ts";
import { EXPEDITION_KINDS } from "../names.ts";
import type { Point } from "../view.ts";
import { arrayOf, flag, oneOf, real, struct, text, whole } from "./codecs.ts";

export const point = { x: real, y: real };
export const roomName = { kind: oneOf(ROOM_KINDS), template: text };
export const boon = oneOf(BOONS);

const stop = struct<StopView>({
  step: whole,
  ...roomName,
  isBranch: flag,
  enemies: arrayOf(oneOf(EXPEDITION_KINDS)),
  boons: arrayOf(boon),
});

export const room = struct<RoomView>({
  ...roomName,
  enterTick: whole,
  entrance: struct<Point>(point),
  hazards: arrayOf(struct<HazardView>({ left: real, right: real, top: real, bottom: real, beat: whole })),
  doors: arrayOf(struct<DoorView>({ ...point, stop: whole })),
  altars: arrayOf(struct<AltarView>({ ...point, boon, ability: oneOf([undefined, ...ABILITIES]) })),
  stops: arrayOf(stop),
  path: arrayOf(whole),
});

export const visit = struct<VisitView>({
  state: oneOf(ROOM_STATES),
  stateTick: whole,
  stage: whole,
  stageTick: whole,
  door: whole,
  doorTick: whole,
  altarTicks: arrayOf(whole),
  boonTakers: arrayOf(whole),
});
