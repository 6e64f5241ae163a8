import type { LoadoutPart } from "../../../content/lessons.ts";
import type { ModeDefinition } from "../../../shared/content/mode.ts";
import type { RoomKind } from "../../../shared/protocol/expedition.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import type { PortraitSubject } from "../../render/fight/portrait.ts";
import type { Stat } from "../base/stat-list.tsx";

export interface CodexRow {
  readonly name: string;
  readonly note: string;
  /** One of these four goes before the name: an ability's or attribute's icon, a room's, an attack's, or a portrait. */
  readonly glyph?: string;
  readonly icon?: RoomKind;
  readonly attack?: string;
  readonly portrait?: PortraitSubject;
  readonly cells: readonly string[];
}

/** One page of the Codex. The first of `columns` heads the rows' names. */
export interface CodexEntry {
  readonly about: string;
  readonly portraits?: readonly (PortraitSubject & { readonly caption?: string })[];
  readonly stats: readonly Stat[];
  readonly columns: readonly string[];
  readonly rows: readonly CodexRow[];
}

/** What every page is written from. */
export interface CodexContext {
  readonly rules: Rules;
  readonly mode: ModeDefinition;
  readonly tempo: TempoMap;
}

export interface CodexTopic {
  readonly id: string;
  readonly title: string;
  /** The hero or weapon that it is about. All heroes share one tab, and so do all weapons. */
  readonly part?: LoadoutPart;
  readonly entry: (context: CodexContext) => CodexEntry;
}

/** What an enemy's optional codex.ts exports. */
export interface EnemyCodex {
  /** Changes the page that is written from its definition. */
  readonly amend?: (entry: CodexEntry, context: CodexContext) => CodexEntry;
  /** The fewest beats between its attacks, whatever `strength.everyBeats` says. */
  readonly minAttackBeats?: number;
  /** How long the results wait for its death to play out, in a mode that it ends. */
  readonly deathMs?: number;
}

/** What a mode's optional codex.ts exports. */
export interface ModeCodex {
  /** Pages of its own, which come after its enemies. */
  readonly topics?: () => CodexTopic[];
  /** Changes the table of the enemies that have `tactics`, whose rows are in the order of `enemyIds`. */
  readonly amendBestiary?: (entry: CodexEntry, context: CodexContext, enemyIds: readonly string[]) => CodexEntry;
  /** The icon of its gold. */
  readonly currency?: "gold" | "shard";
}

export const NONE = "–";
