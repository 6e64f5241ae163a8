import "./tabs.css";
import type { ComponentChildren, JSX } from "preact";

interface TabsProps<Tab extends string> {
  readonly tabs: readonly Tab[];
  readonly nameOf: (tab: Tab) => string;
  readonly current: Tab;
  readonly onChange: (tab: Tab) => void;
  /** Set this when the panels have no controls. They then take the focus themselves, so that keys can scroll them. */
  readonly readOnly?: boolean;
  readonly children: ComponentChildren;
}

/** A column of sections beside the chosen one's content. */
export function Tabs<Tab extends string>({
  tabs,
  nameOf,
  current,
  onChange,
  readOnly,
  children,
}: TabsProps<Tab>): JSX.Element {
  return (
    <div class="tabs">
      <div class="list" role="tablist" aria-orientation="vertical">
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === current}
            data-first={tab === current ? "" : undefined}
            onClick={() => onChange(tab)}
          >
            {nameOf(tab)}
          </button>
        ))}
      </div>
      <div
        key={current}
        class="tab-panel"
        role="tabpanel"
        tabIndex={readOnly ? 0 : undefined}
        aria-label={nameOf(current)}
      >
        {children}
      </div>
    </div>
  );
}
