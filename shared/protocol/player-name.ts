import { MAX_NAME_LENGTH } from "./party.ts";

/** Enough for a name of the longest emoji, and too few to pile marks into a tower. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Controls, halves of a pair and line breaks. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** What Unicode says to draw as nothing, among it the marks that reverse text, and the symbols whose shape is a blank. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]/gu;
/** The invisibles that shape the character before them: joiners, variation selectors, Mongolian's, and a flag's tags. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}|\u034f|\u180e|[\u{e0020}-\u{e007f}]/u;
/** A name starts with something to see, so one that has nothing to see is empty. */
const BLANK_START = /^[\p{Z}\p{M}\p{Cf}]+/u;
const characters = new Intl.Segmenter();

/** What is left of a text when all that a name may not hold is taken out, and it is cut to the limit. */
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
