import { MAX_NAME_LENGTH } from "./party.ts";

/** UTF-16 units in one character: enough for the longest emoji, and too few for a tall stack of combining marks. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Control characters, lone surrogates and line breaks. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** Characters that are drawn as nothing, including the marks that reverse text and the symbols whose glyph is blank. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** Invisible characters that are kept because they shape the one before: joiners, variation selectors and a flag's tags. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}|\u034f|\u180e|[\u{e0020}-\u{e007f}]/u;
/** A name must start with a visible character, so a name that has none becomes empty. */
const BLANK_START = /^[\p{Z}\p{M}\p{Cf}]+/u;
const characters = new Intl.Segmenter();

/** Removes the characters that a name may not hold, and cuts the rest to the longest name. */
export function fitName(text: string): string {
  const printable = text
    .slice(0, MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER)
    .replace(UNPRINTABLE, "")
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ""));
  return Array.from(characters.segment(printable), ({ segment }) => segment)
    .filter((character) => character.length <= MAX_UNITS_PER_CHARACTER)
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(BLANK_START, "");
}
