import { EXPEDITION_KINDS, type EnemyKind, type ExpeditionKind } from "../../../../shared/protocol/names.ts";
import { BELL } from "../../../../content/enemies/bell/look.ts";
import type { Design } from "./design.ts";
import { FLYER } from "../../../../content/enemies/flyer/look.ts";
import { HERALD } from "../../../../content/enemies/herald/look.ts";
import { HOUND } from "../../../../content/enemies/hound/look.ts";
import { STALKER } from "../../../../content/enemies/stalker/look.ts";
import { TURRET } from "../../../../content/enemies/turret/look.ts";
import { WARDEN } from "../../../../content/enemies/warden/look.ts";

export const DESIGNS: Readonly<Record<ExpeditionKind, Design>> = {
  hound: HOUND,
  flyer: FLYER,
  turret: TURRET,
  bell: BELL,
  stalker: STALKER,
  herald: HERALD,
  warden: WARDEN,
};

export const isBeast = (kind: EnemyKind | "hero"): kind is ExpeditionKind =>
  (EXPEDITION_KINDS as readonly string[]).includes(kind);
