import { MAX_NAME_LENGTH } from "./party.ts";

/** Enough for a name of the longest emoji, and too few to pile marks into a tower. */
const MAX_UNITS_PER_CHARACTER = 16;
/** Controls, halves of a pair, line breaks, and the marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const characters = new Intl.Segmenter();

/** What is left of a text when all that a name may not hold is taken out, and it is cut to the limit. */
export function fitName(text: string): string {
  const printable = text.slice(0, MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER).replace(UNPRINTABLE, "");
  return Array.from(characters.segment(printable), ({ segment }) => segment)
    .filter((character) => character.length <= MAX_UNITS_PER_CHARACTER)
    .slice(0, MAX_NAME_LENGTH)
    .join("");
}
