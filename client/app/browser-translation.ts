import { options } from "preact";

/** The children that Preact last gave each element, and the text that it last gave each text node. */
const drawnChildren = new WeakMap<Node, ChildNode[]>();
const drawnWords = new WeakMap<Node, string>();
const drawnNodes = new WeakSet<Node>();
/** The elements whose text a translator has changed, and those of them that it has changed since the last render. */
const translated = new WeakSet<Node>();
const unprepared = new Set<Node>();

const parentOf = ({ type, target }: MutationRecord): Node | null => (type === "childList" ? target : target.parentNode);
const textsOf = (parent: Node): Text[] => (drawnChildren.get(parent) ?? []).filter((child) => child instanceof Text);
const foreignChildrenOf = (parent: Node): ChildNode[] =>
  [...parent.childNodes].filter((child) => !drawnNodes.has(child));

function noteDrawn(node: Node): void {
  if (drawnNodes.has(node)) return;
  drawnNodes.add(node);
  if (node instanceof Text) drawnWords.set(node, node.data);
  else drawnChildren.set(node, [...node.childNodes]);
  node.childNodes.forEach(noteDrawn);
}

function restoreWords(parent: Node): void {
  for (const text of textsOf(parent)) text.data = drawnWords.get(text) ?? "";
}

function noteTranslation(records: readonly MutationRecord[]): void {
  for (const record of records) {
    const parent = parentOf(record);
    if (!parent || !drawnChildren.has(parent)) continue;
    if ([record.target, ...record.removedNodes].some((node) => drawnWords.has(node))) {
      translated.add(parent);
      unprepared.add(parent);
    }
    // A translator that shows the original again may bring back a node that has been emptied meanwhile.
    for (const node of record.addedNodes) {
      const isAlone = foreignChildrenOf(parent).length === 0;
      if (node instanceof Text && node.data === "" && isAlone) node.data = drawnWords.get(node) ?? "";
    }
  }
}

/** Puts each text node that the translator removed back in its place, empty, so that Preact can still find it. */
function returnTexts(parent: Node): void {
  let next: ChildNode | null = null;
  for (const child of drawnChildren.get(parent)?.toReversed() ?? []) {
    if (child instanceof Text && child.parentNode !== parent) {
      child.replaceWith(child.cloneNode());
      child.data = "";
      parent.insertBefore(child, next);
    }
    if (child.parentNode === parent) next = child;
  }
}

/** When a render changes an element, its translation is out of date, so Preact's own text replaces it. */
function noteRender(records: readonly MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    if (type === "characterData") drawnWords.set(target, target.nodeValue ?? "");
    addedNodes.forEach(noteDrawn);
  }
  for (const parent of new Set(records.map(parentOf))) {
    if (!parent) continue;
    drawnChildren.set(
      parent,
      [...parent.childNodes].filter((child) => drawnNodes.has(child)),
    );
    if (!translated.delete(parent)) continue;
    for (const foreign of foreignChildrenOf(parent)) foreign.remove();
    restoreWords(parent);
  }
}

/**
 * A browser's page translator replaces or rewrites text nodes, and Preact would go on updating nodes that are no longer
 * shown. This restores the page's own text in each element that a render changes, so that the translator translates it
 * again, and leaves the rest translated. Any change outside a render is assumed to be the translator's, so JSX must be
 * given a signal's value, not the signal.
 */
export function guardAgainstBrowserTranslation(container: HTMLElement, firstRender: () => void): void {
  const observer = new MutationObserver(noteTranslation);
  const watched = (render: () => void): void => {
    noteTranslation(observer.takeRecords());
    unprepared.forEach(returnTexts);
    unprepared.clear();
    observer.takeRecords();
    try {
      render();
    } finally {
      noteRender(observer.takeRecords());
      observer.takeRecords();
    }
  };
  observer.observe(container, { childList: true, characterData: true, subtree: true });
  options.debounceRendering = (render) => queueMicrotask(() => watched(render));
  watched(firstRender);
}
