import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { EnemyKind, Phase } from "../../../shared/protocol/names.ts";
import { drawPortrait } from "../../render/fight/portrait.ts";
import { settings } from "../../settings/settings.ts";

const SIZE_PX = 480;

interface PortraitProps {
  readonly kind: "hero" | EnemyKind;
  readonly phase: Phase;
  readonly seat?: number;
}

/** A figure as the game draws it. Decoration only: whatever holds it supplies the words. */
export function Portrait({ kind, phase, seat }: PortraitProps): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const { colourBlind } = settings.value;
  useEffect(() => {
    frame.current?.replaceChildren(drawPortrait({ kind, phase, seat, colourBlind }, SIZE_PX));
  }, [kind, phase, seat, colourBlind]);
  return <span ref={frame} class="portrait" aria-hidden="true" />;
}
