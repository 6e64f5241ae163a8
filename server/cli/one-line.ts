/** A message can quote what the user typed, so it may hold line breaks and terminal escapes. */
export function printOneLine(message: string): void {
  process.stderr.write(`${message.trim().replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`);
}
