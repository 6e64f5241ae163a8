import { randomInt } from "node:crypto";

/** No vowels, so no words, and nothing that looks like something else. */
const ALPHABET = "CDFGHJKMNPQRTVWX23456789";
const LENGTH = 5;
const REMEMBERED = 20_000;

/** Codes may be given in either case. */
export const tidyCode = (given: string): string => given.trim().toUpperCase();

/** Issues room codes, and remembers the latest, so that one whose room has closed is told from one that is wrong. */
export class Codes {
  private readonly issued = new Set<string>();

  issue(isInUse: (code: string) => boolean): string {
    const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
    if (this.issued.has(code) || isInUse(code)) return this.issue(isInUse);
    this.issued.add(code);
    const [oldest = code] = this.issued;
    if (this.issued.size > REMEMBERED) this.issued.delete(oldest);
    return code;
  }

  wasIssued(code: string): boolean {
    return this.issued.has(code);
  }
}
