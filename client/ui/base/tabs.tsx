import "./tabs.css";
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface TabsProps<Tab extends string> {
  readonly tabs: readonly Tab[];
  readonly nameOf: (tab: Tab) => string;
  readonly current: Signal<Tab>;
  /** Set this when the panels have no controls. They then take the focus themselves, so that keys can scroll them. */
  readonly readOnly?: boolean;
  readonly children: ComponentChildren;
}

/** A column of sections beside the chosen one's content. */
export function Tabs<Tab extends string>({ tabs, nameOf, current, readOnly, children }: TabsProps<Tab>): JSX.Element {
  return (
    <div class="tabs">
      <div class="list" role="tablist" aria-orientation="vertical">
        {tabs.map((tab) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === current.value}
            data-first={tab === current.value ? "" : undefined}
            onClick={() => (current.value = tab)}
          >
            {nameOf(tab)}
          </button>
        ))}
      </div>
      <div
        key={current.value}
        class="tab-panel"
        role="tabpanel"
        tabIndex={readOnly ? 0 : undefined}
        aria-label={nameOf(current.value)}
      >
        {children}
      </div>
    </div>
  );
}
