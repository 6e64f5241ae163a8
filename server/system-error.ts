import { getSystemErrorMap } from "node:util";

/** The operating system's words for a failed call, such as "address already in use". Any other error is thrown again. */
export function describeSystemError(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  const [, description] = getSystemErrorMap().get(errno ?? 0) ?? [];
  if (description === undefined) throw error;
  return description;
}
