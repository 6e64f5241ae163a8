import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ link, label }: { readonly link: string; readonly label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: 2 }), [link]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules} />
    </svg>
  );
}
