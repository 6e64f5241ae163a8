import type { Affix, Variant } from "../../../shared/protocol/names.ts";
import type { Fact } from "../base/facts.tsx";
import type { GlyphName } from "../growth/glyphs.ts";

export interface Row {
  readonly name: string;
  readonly note: string;
  /** A picture to go before the name. */
  readonly glyph?: GlyphName;
  readonly chaser?: { readonly variant?: Variant; readonly affix?: Affix };
  readonly cells: readonly string[];
}

/** One page of the Codex. The first of `columns` heads the rows' names. */
export interface CodexEntry {
  readonly about: string;
  readonly facts: readonly Fact[];
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export const NONE = "–";
