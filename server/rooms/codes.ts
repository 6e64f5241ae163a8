import { createHash, randomInt } from "node:crypto";
import { SHORT_CODE_LENGTH, type Invite } from "../../shared/protocol/party.ts";

/** It has no vowels, so that no code spells a word, and no two characters that look alike. */
const ALPHABET = "CDFGHJKMNPQRTVWX23456789";
/** 12 of these characters hold 55 bits. */
const SECRET_LENGTH = 12;
const REMEMBERED = 60_000;

/** Codes may be given in either case. */
export const normalizeCode = (given: string): string => given.trim().toUpperCase();

/** A player's token is stored only as this hash, both in the database and in a room's summary. */
export const hashOfToken = (token: string): string => createHash("sha256").update(token).digest("base64url");

export const codesOf = ({ short, seat, watch }: Invite): string[] => [short, seat, watch];

/** Issues room codes. It remembers the latest ones, so that an expired code can be told from a wrong one. */
export class CodeIssuer {
  private readonly issued = new Set<string>();

  issue(isInUse: (code: string) => boolean): Invite {
    const code = (length: number): string => this.next(length, isInUse);
    return { short: code(SHORT_CODE_LENGTH), seat: code(SECRET_LENGTH), watch: code(SECRET_LENGTH) };
  }

  wasIssued(code: string): boolean {
    return this.issued.has(code);
  }

  private next(length: number, isInUse: (code: string) => boolean): string {
    const code = Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
    if (this.issued.has(code) || isInUse(code)) return this.next(length, isInUse);
    this.issued.add(code);
    const [oldest = code] = this.issued;
    if (this.issued.size > REMEMBERED) this.issued.delete(oldest);
    return code;
  }
}
