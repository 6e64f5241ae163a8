/** What rooms report for the server's metrics. */
export interface RoomMetrics {
  /** Records the time from when a patch fell due until it had been written to every socket in the room. */
  tick(ms: number): void;
  /** Records that a client showed this many grades which the server then changed. */
  overturned(grades: number): void;
}
