import type { JSX } from "preact";

const SHAPES = ["M12 2a10 10 0 1 0 .01 0z", "M12 2l11 19H1z", "M3 3h18v18H3z", "M12 0l12 12-12 12L0 12z"];

/** A seat's shape in its colour, as its hero wears it. */
export function Badge({ seat }: { readonly seat: number }): JSX.Element {
  return (
    <svg class="badge" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[seat]} fill={`var(--seat-${seat})`} />
    </svg>
  );
}
