import type { JSX } from "preact";
import { t } from "../../text/text.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

interface PageButtonsProps {
  /** The cursors that led to the page on show. */
  readonly pages: readonly string[];
  readonly next: string | undefined;
  readonly onTurn: (pages: readonly string[]) => void;
}

export function PageButtons({ pages, next, onTurn }: PageButtonsProps): JSX.Element {
  return (
    <>
      <Button label={t("records.previous")} disabled={pages.length === 0} onClick={() => onTurn(pages.slice(0, -1))}>
        <Icon name="back" />
      </Button>
      <Button label={t("records.next")} disabled={!next} onClick={() => next && onTurn([...pages, next])}>
        <Icon name="forward" />
      </Button>
    </>
  );
}
