import type { JSX } from "preact";

export type Stat = readonly [label: string, value: string | number];

/** A row of large figures, each over its label. */
export function StatList({ stats }: { readonly stats: readonly Stat[] }): JSX.Element {
  return (
    <dl class="facts">
      {stats.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
