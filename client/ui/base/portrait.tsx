import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keepLoading } from "../../app/loading.ts";
import { areLoaded, modulesOfEnemy, modulesOfLoadouts } from "../../on-demand.ts";
import { drawPortrait, type PortraitSubject } from "../../render/fight/portrait.ts";
import { settings } from "../../settings/settings.ts";

const SIZE_PX = 480;

/** A hero or an enemy as the game draws it. It is hidden from screen readers, so its parent must supply a label. */
export function Portrait(subject: Omit<PortraitSubject, "colourBlind">): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const { colourBlind } = settings.value;
  useEffect(() => {
    const { kind, hero = "", weapon = "" } = subject;
    const modules = [...modulesOfEnemy(kind), ...modulesOfLoadouts({ heroes: [hero], weapons: [weapon] })];
    let isWanted = true;
    const draw = (): void => {
      if (isWanted) frame.current?.replaceChildren(drawPortrait({ ...subject, colourBlind }, SIZE_PX));
    };
    if (areLoaded(modules)) return draw();
    frame.current?.replaceChildren();
    void keepLoading(modules, () => isWanted).then(draw);
    return () => void (isWanted = false);
  }, [JSON.stringify(subject), colourBlind]);
  return <span ref={frame} class="portrait" aria-hidden="true" />;
}
