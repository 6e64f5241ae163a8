import type { RoomKind } from "../../../shared/protocol/expedition.ts";
import type { ExpeditionMove } from "../../../shared/protocol/names.ts";
import type { PortraitSubject } from "../../render/fight/portrait.ts";
import type { Stat } from "../base/stat-list.tsx";
import type { GlyphName } from "../growth/glyphs.ts";

export interface CodexRow {
  readonly name: string;
  readonly note: string;
  /** A picture to go before the name. */
  readonly glyph?: GlyphName;
  readonly icon?: RoomKind;
  readonly look?: ExpeditionMove;
  readonly sitter?: PortraitSubject;
  readonly cells: readonly string[];
}

/** One page of the Codex. The first of `columns` heads the rows' names. */
export interface CodexEntry {
  readonly about: string;
  readonly stats: readonly Stat[];
  readonly columns: readonly string[];
  readonly rows: readonly CodexRow[];
}

export const NONE = "–";
