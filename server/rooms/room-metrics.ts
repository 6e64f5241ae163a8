/** What rooms report for the server's metrics. */
export interface RoomMetrics {
  /** From a patch falling due to its having been written to every socket in the room. */
  tick(ms: number): void;
  overturned(grades: number): void;
}
