import { createHash, randomInt } from "node:crypto";
import { SHORT_CODE_LENGTH, type Invite } from "../../shared/protocol/party.ts";

/** No vowels, so no words, and nothing that looks like something else. */
const ALPHABET = "CDFGHJKMNPQRTVWX23456789";
/** 12 of these characters hold 55 bits. */
const SECRET_LENGTH = 12;
const REMEMBERED = 60_000;

/** Codes may be given in either case. */
export const normalizeCode = (given: string): string => given.trim().toUpperCase();

/** What is kept of a player's token wherever it could be read: in the database, or on a room's card. */
export const hashOfToken = (token: string): string => createHash("sha256").update(token).digest("base64url");

export const codesOf = ({ short, seat, watch }: Invite): string[] => [short, seat, watch];

/** Issues room codes, and remembers the latest, so that one whose room has closed is told from one that is wrong. */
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
