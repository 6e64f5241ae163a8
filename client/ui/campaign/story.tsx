import "./campaign.css";
import type { JSX } from "preact";
import type { Mode } from "../../../shared/protocol/names.ts";
import { storyLines } from "../../text/campaign.ts";

export function Story({ mode, part }: { readonly mode: Mode; readonly part: "before" | "after" }): JSX.Element | false {
  const lines = storyLines(mode, part);
  return (
    lines.length > 0 && (
      <p class={`story ${part}`}>
        {lines.map((line) => (
          // Chinese sets no space after its full stop.
          <span key={line}>{line.endsWith("。") ? line : `${line} `}</span>
        ))}
      </p>
    )
  );
}
