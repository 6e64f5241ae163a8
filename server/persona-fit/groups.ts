/** With this many runs, each is a group of its own, so an interval allows for play that differs from run to run. */
const ENOUGH_RUNS = 8;
const MOST_GROUPS = 24;
const BLOCK_MS = 8000;

/** Splits the samples of some runs into groups that are independent of each other. No group is empty. */
export function groupsOf<Sample extends { readonly ms: number }>(runs: readonly (readonly Sample[])[]): Sample[][] {
  const filled = runs.filter(({ length }) => length > 0);
  const groups = Array.from({ length: MOST_GROUPS }, (): Sample[] => []);
  filled.forEach((samples, run) => {
    for (const sample of samples) {
      const block = filled.length >= ENOUGH_RUNS ? 0 : Math.floor(Math.abs(sample.ms) / BLOCK_MS);
      groups[(run + block * filled.length) % MOST_GROUPS]?.push(sample);
    }
  });
  return groups.filter(({ length }) => length > 0);
}
