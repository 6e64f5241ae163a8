import { EXPEDITION_KINDS, type EnemyKind, type ExpeditionKind } from "../../../../shared/protocol/names.ts";
import { BELL } from "./bell.ts";
import type { Design } from "./design.ts";
import { FLYER } from "./flyer.ts";
import { HERALD } from "./herald.ts";
import { HOUND } from "./hound.ts";
import { STALKER } from "./stalker.ts";
import { TURRET } from "./turret.ts";
import { WARDEN } from "./warden.ts";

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
