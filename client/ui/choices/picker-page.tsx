import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { closeMenu } from "../../app/navigation.ts";
import { isUnderWay, room } from "../../app/room.ts";
import { t } from "../../text/text.ts";
import { Button } from "../base/button.tsx";
import { Icon } from "../base/icon.tsx";
import { Page } from "../base/menu.tsx";

interface PickerPageProps {
  readonly class: string;
  readonly title: string;
  /** There is nothing left to choose for, such as a seat that has gone. */
  readonly isOver?: boolean;
  readonly children: ComponentChildren;
}

/** It closes when the room's run starts, which a party may do while a player who is ready is still looking. */
export function PickerPage({ isOver, ...page }: PickerPageProps): JSX.Element {
  const mustClose = isOver || (room.value !== undefined && isUnderWay(room.value));
  useEffect(() => void (mustClose && closeMenu()), [mustClose]);
  const done = (
    <Button kind="primary" onClick={closeMenu}>
      <Icon name="check" />
      {t("choices.done")}
    </Button>
  );
  return <Page {...page} onBack={closeMenu} aside={done} />;
}
