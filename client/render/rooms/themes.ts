import { ROOMS } from "../../../content/modes/expedition/rooms.ts";
import type { RoomKind, StopView } from "../../../shared/protocol/expedition.ts";
import { Random } from "../../../shared/random.ts";
import type { ArenaTheme } from "../arena/layout.ts";
import type { Tint } from "../scenery/atmosphere.ts";
import type { SceneryArt } from "../scenery/painter.ts";
import type { ReliefArt } from "./relief-props.ts";

/** The floor, walls, props and light of one sort of room. */
export interface RoomTheme extends ArenaTheme {
  /** Multiplies the room's light. */
  readonly tint: Tint;
  /** How much of the light is lost toward the floor's corners. */
  readonly vignette: number;
}

/** What a setting needs to be a chapter of an Expedition. */
export interface RoomLooks {
  /** By the name that a room's file gives in `setting`. A room that names none of its kind's is given one by its name. */
  readonly themes: Readonly<Record<RoomKind, Readonly<Record<string, RoomTheme>>>>;
  /** The light of the boss's room before its fight, and in each stage. */
  readonly stageTints: readonly Tint[];
  /** The set piece of each event and scenery room, by the room's name. */
  readonly sights: Readonly<Record<string, SceneryArt>>;
  readonly relief?: Readonly<Record<"ledge" | "pit", ReliefArt>>;
}

type RoomIdentity = Pick<StopView, "kind" | "template">;

const DESIGNS = new Map(ROOMS.map((design) => [design.name, design]));

export function themeOf({ themes }: RoomLooks, { kind, template }: RoomIdentity): RoomTheme {
  const choices = Object.entries(themes[kind]);
  const [, theme] =
    choices.find(([name]) => name === DESIGNS.get(template)?.setting) ??
    choices[Math.floor(new Random(0, template).next() * choices.length)] ??
    [];
  if (!theme) throw new Error(`The chapter's setting has no theme for a room of the kind ${kind}`);
  return theme;
}

/** The skyline holds landmarks this far to each side, in px. */
const SKYLINE_REACH = 1700;

/** Which stretch of the skyline a room looks out on. */
export const skylineOffsetOf = ({ template }: RoomIdentity): number =>
  DESIGNS.get(template)?.vista ?? new Random(0, `vista ${template}`).between(-SKYLINE_REACH, SKYLINE_REACH);

export const tintOf = (looks: RoomLooks, room: RoomIdentity, stage: number): Tint =>
  (room.kind === "boss" ? looks.stageTints[stage] : undefined) ?? themeOf(looks, room).tint;
