import "./campaign.css";
import type { JSX } from "preact";

/** A button's words, over the name of the stage that it leads to, if any. */
export const OnwardLabel = ({ label, stage }: { readonly label: string; readonly stage?: string }): JSX.Element => (
  <span class="onward-label">
    {label} {stage && <small>{stage}</small>}
  </span>
);
