import "./choices.css";
import type { ComponentChildren, JSX } from "preact";
import { conditionOf, type Pickable } from "../../../content/unlocks.ts";
import { isPickable } from "../../app/choices.ts";
import { progress } from "../../app/progress.ts";
import { conditionText, pickableName } from "../../text/choices.ts";
import { t } from "../../text/text.ts";
import { Icon } from "../base/icon.tsx";

/** What opens it, if it is still locked. */
export function LockNote({ pickable }: { readonly pickable: Pickable }): JSX.Element | undefined {
  const condition = isPickable(pickable) ? undefined : conditionOf(pickable);
  return (
    condition && (
      <small class="lock-note">
        <Icon name="locked" />
        <span class="unseen">{t("campaign.isLocked")}</span> {conditionText(condition, progress.value)}
      </small>
    )
  );
}

interface TileProps {
  readonly pickable: Pickable;
  readonly isChosen: boolean;
  /** Takes the focus when its screen opens. */
  readonly first: boolean;
  /** This is called for a locked one too, which stays focusable so that its condition can be read. */
  readonly onClick: () => void;
  readonly picture?: ComponentChildren;
  readonly line?: string;
}

export function Tile({ pickable, isChosen, first, onClick, picture, line }: TileProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPickable(pickable) ? "pick-tile" : "pick-tile locked"}
      aria-pressed={isChosen}
      data-first={first ? "" : undefined}
      onClick={onClick}
    >
      {picture}
      <strong>{pickableName(pickable)}</strong>
      {line && <span>{line}</span>}
      <LockNote pickable={pickable} />
    </button>
  );
}
