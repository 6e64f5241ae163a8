import { RefusedError, SHORT_CODE_LENGTH } from "../../shared/protocol/party.ts";
import { normalizeCode } from "../rooms/codes.ts";

export const GUESS_WINDOW_MS = 10 * 60_000;
/** Only distinct codes count, so a class that all mistype one code counts once. There are eight million short codes. */
const MAX_WRONG_CODES = 20;

const isMiss = (error: unknown): boolean =>
  error instanceof RefusedError && (error.refusal === "wrongCode" || error.refusal === "expired");

/**
 * Counts each address's wrong codes. Past the limit a wrong code gets 429, and so does a private room's short code.
 * Links, public rooms and held seats go on working, so one guesser cannot lock out a whole school.
 */
export class CodeGuessLimiter {
  private readonly tried = new Map<string, Set<string>>();
  private windowStartMs = performance.now();

  /** Calls `admit`, telling it whether the address is past the limit. */
  async attempt<Result>(
    address: string,
    given: string,
    admit: (isThrottled: boolean) => Promise<Result>,
  ): Promise<Result> {
    const code = normalizeCode(given);
    const tried = this.triedBy(address, code);
    const isThrottled = tried.size >= MAX_WRONG_CODES;
    // A code counts as wrong until it proves right, so that concurrent guesses are limited too.
    const isCounted = !isThrottled && !tried.has(code);
    if (isCounted) tried.add(code);
    let isWrong = false;
    try {
      return await admit(isThrottled && !tried.has(code));
    } catch (error) {
      isWrong = isMiss(error);
      throw isWrong && isThrottled ? new RefusedError("tooManyGuesses") : error;
    } finally {
      if (isCounted && !isWrong) tried.delete(code);
    }
  }

  /**
   * Long codes from links are counted separately, because after a restart every open tab retries one that is now wrong.
   */
  private triedBy(address: string, code: string): Set<string> {
    if (performance.now() - this.windowStartMs > GUESS_WINDOW_MS) {
      this.tried.clear();
      this.windowStartMs = performance.now();
    }
    const key = `${address} ${code.length === SHORT_CODE_LENGTH}`;
    const tried = this.tried.get(key) ?? new Set();
    this.tried.set(key, tried);
    return tried;
  }
}
