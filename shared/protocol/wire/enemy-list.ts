import type { EnemyView, MoveSegment } from "../actors.ts";
import { float, intDelta, interned, point, snorm8, struct, varint, type Codec, type Codecs } from "./codecs.ts";
import { ListDelta } from "./list-delta.ts";

const SEGMENT = { none: 0, continued: 1, whole: 2 } as const;
const wholeSegment = struct<MoveSegment>({ ...point, toX: float, toY: float, startTick: intDelta, endTick: intDelta });

/** Nearly every segment starts where the previous one ended, and then its start is not sent. */
const segment: Codec<MoveSegment | undefined> = {
  encode(packet, value, before) {
    const isContinued = value && value.x === before?.toX && value.y === before.toY;
    varint.encode(packet, value ? (isContinued ? SEGMENT.continued : SEGMENT.whole) : SEGMENT.none);
    if (isContinued) {
      float.encode(packet, value.toX);
      float.encode(packet, value.toY);
      intDelta.encode(packet, value.startTick, before.endTick);
      intDelta.encode(packet, value.endTick, value.startTick);
    } else if (value) wholeSegment.encode(packet, value);
  },
  decode(packet, before) {
    const form = varint.decode(packet);
    if (form === SEGMENT.whole) return wholeSegment.decode(packet);
    if (form === SEGMENT.none || !before) return undefined;
    const [toX, toY, startTick] = [float.decode(packet), float.decode(packet), intDelta.decode(packet, before.endTick)];
    return { x: before.toX, y: before.toY, toX, toY, startTick, endTick: intDelta.decode(packet, startTick) };
  },
};

type ConstantKey = "id" | "kind" | "variant" | "affix" | "born" | "size" | "radius" | "height" | "bulk";

const mutable: Codecs<Omit<EnemyView, ConstantKey | "x" | "y">> = {
  segment,
  faceX: snorm8,
  faceY: snorm8,
  hp: float,
  act: interned(),
  actTick: intDelta,
  actEndTick: intDelta,
  lastMove: interned(),
  lastMoveTick: intDelta,
  invulnerableTick: intDelta,
  burnTick: intDelta,
  chillTick: intDelta,
  frozenTick: intDelta,
  z: float,
  state: interned(),
  stateTick: intDelta,
  stateEndTick: intDelta,
  maxHp: float,
  floorZ: float,
  fieldPhase: interned(),
};

/** An enemy with a move segment keeps the `x` and `y` that were first sent. A client computes its position. */
export const enemyList = new ListDelta<EnemyView>(
  {
    ...mutable,
    ...point,
    id: intDelta,
    kind: interned(),
    variant: interned(),
    affix: interned(),
    born: interned(),
    size: float,
    radius: float,
    height: float,
    bulk: float,
  },
  { keys: Object.keys(mutable) as (keyof typeof mutable)[], isExempt: ({ segment }) => !segment },
);
