/** Redis cannot be used just now. Its message is the cause, in one line. */
export class RedisError extends Error {
  readonly status = 503;
}
