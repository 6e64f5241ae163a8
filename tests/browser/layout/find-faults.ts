export interface LayoutRequirements {
  /** The smallest text allowed, in px. */
  readonly smallestPx: number;
  /** Selects what must be in sight with no scrolling. */
  readonly inSight?: string | undefined;
  /** Selects the elements that mark parts of the canvas, which nothing may overlap. */
  readonly keptClear?: string | undefined;
  /** Enlarged text in a narrow window has words that are wider than any line. */
  readonly mayBreakWords?: boolean;
}

/**
 * What is wrong with the layout of `#screens`, as "kind: thing". It runs in the page, so it uses nothing outside itself.
 * Each control, picture and line of text is probed at several points, scrolling only as a player can: up and down.
 */
export function findFaults({ smallestPx, inSight, keptClear, mayBreakWords }: LayoutRequirements): string[] {
  const CONTROLS = "button, a[href], input, .touch-button, .touch-stick";
  /** The page's markup keeps these from the eye on purpose. A style sheet may hide nothing. */
  const UNSHOWN = ".unseen, [hidden]";
  /** Names, links and keys are not words. */
  const UNWORDED = "bdi, code, .link";
  /** A thumb's button keeps its size when text is enlarged, and so does its label. */
  const THUMB_LABEL_PX = 11;

  type Point = readonly [x: number, y: number];
  interface Thing {
    readonly name: string;
    readonly element: Element;
    /** Measured afresh, because scrolling moves them. */
    readonly points: () => Point[];
  }

  const root = document.getElementById("screens") ?? document.body;
  const faults = new Set<string>();
  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);
  const select = (selector: string) => [...root.querySelectorAll(selector)].filter((each) => !each.closest(UNSHOWN));
  const nameOf = (element: Element) =>
    `<${[element.localName, ...element.classList].join(".")}> ${element.ariaLabel ?? element.textContent.slice(0, 24)}`;
  const holds = (box: DOMRect, [x, y]: Point) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const linesOf = (node: Node, from = 0, to = node.textContent?.length ?? 0) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width, height }) => width > 1 && height > 1);
  };
  const crossIn = ({ left, right, top, bottom }: DOMRect, insetX: number, insetY: number): Point[] => {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [
      [left + insetX, y],
      [right - insetX, y],
      [x, top + insetY],
      [x, bottom - insetY],
    ];
  };
  /** A style is slow to read, and none of these changes during a check. */
  const byStyle = (test: (style: CSSStyleDeclaration) => boolean) => {
    const known = new Map<Element, boolean>();
    return (element: Element) => known.get(element) ?? known.set(element, test(getComputedStyle(element))).get(element);
  };
  const isPlate = byStyle((style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none");
  const isOutOfFlow = byStyle(({ position }) => /absolute|fixed/.test(position));
  const paintsAt = (element: Element, point: Point) =>
    isPlate(element) ||
    element.matches("svg *, canvas") ||
    [...element.childNodes].some((node) => node instanceof Text && linesOf(node).some((line) => holds(line, point)));

  const boxThing = (element: Element): Thing => ({
    name: nameOf(element),
    element,
    points: () => [...element.getClientRects()].flatMap((box) => (box.width > 4 ? crossIn(box, 3, 3) : [])),
  });
  const texts: (Thing & { readonly node: Text })[] = [];
  for (const element of select("*")) {
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      // A line's box is taller than its letters.
      const points = () =>
        linesOf(node).flatMap(({ left, top, right, bottom, width, height }): Point[] => {
          const inset = Math.min(width, height) * 0.3;
          return [
            [left + inset, top + inset],
            [(left + right) / 2, (top + bottom) / 2],
            [right - inset, bottom - inset],
          ];
        });
      texts.push({ name: `"${node.data.trim().slice(0, 32)}"`, element, node, points });
    }
  }

  const scrollers = [root, ...select("*")].filter(
    (each) => each.scrollHeight > each.clientHeight && /auto|scroll/.test(getComputedStyle(each).overflowY),
  );
  const scrolledTo = scrollers.map((each) => each.scrollTop);

  /** Reports the first fault that scrolling does not cure. */
  function probe(thing: Thing, faultAt: (thing: Thing, point: Point) => string | undefined, mayScroll = true): void {
    const around = mayScroll ? lineage(thing.element).filter((each) => scrollers.includes(each)) : [];
    let points = thing.points();
    for (let index = 0; index < points.length; index++) {
      if (!faultAt(thing, points[index])) continue;
      for (const scroller of around) {
        const { top, bottom } = scroller.getBoundingClientRect();
        scroller.scrollTop += points[index][1] - (top + bottom) / 2;
        points = thing.points();
      }
      const fault = faultAt(thing, points[index]);
      if (fault) return void faults.add(fault);
    }
  }

  function unseenAt({ name, element }: Thing, point: Point): string | undefined {
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), point)) return `off the screen: ${name}`;
    const stack = document.elementsFromPoint(...point);
    const depth = stack.findIndex((each) => element.contains(each));
    if (depth < 0) return `clipped: ${name}`;
    const cover = stack.slice(0, depth).find((each) => !each.contains(element) && paintsAt(each, point));
    if (cover) return `covered: ${name} by ${nameOf(cover)}`;
    for (const each of lineage(element)) {
      const isFrame = isPlate(each) || each.matches(CONTROLS);
      if (isFrame && !holds(each.getBoundingClientRect(), point)) return `spills: ${name} from ${nameOf(each)}`;
      if (isOutOfFlow(each)) break;
    }
    return undefined;
  }

  const controls = select(CONTROLS).map(boxThing);
  for (const control of controls) {
    probe(control, ({ name, element }, point) =>
      element.contains(document.elementFromPoint(...point)) ? undefined : `out of reach: ${name}`,
    );
  }

  // An element that ignores pointer events can still hide what is under it.
  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = "#screens * { pointer-events: auto !important }";
  for (const thing of [...controls, ...select("[role=img]").map(boxThing), ...texts]) {
    const isShown = thing.element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (isShown && thing.points().length > 0) probe(thing, unseenAt);
    else faults.add(`hidden: ${thing.name}`);
  }
  for (const scroller of scrollers) scroller.scrollTop = 0;
  for (const thing of inSight ? select(inSight).map(boxThing) : []) {
    probe(thing, (each, point) => unseenAt(each, point) && `below the fold: ${each.name}`, false);
  }
  solid.remove();
  scrollers.forEach((scroller, index) => (scroller.scrollTop = scrolledTo[index]));

  for (const mark of keptClear ? document.querySelectorAll<HTMLElement>(keptClear) : []) {
    const kept = mark.getBoundingClientRect();
    for (const plate of select("*").filter(
      (each) => isPlate(each) && !scrollers.some((around) => around !== each && around.contains(each)),
    )) {
      const { left, top, right, bottom } = plate.getBoundingClientRect();
      const overlap = Math.min(right - kept.left, kept.right - left, bottom - kept.top, kept.bottom - top);
      if (overlap > 0.5) faults.add(`over the HUD: ${nameOf(plate)} on ${mark.dataset.hud}`);
    }
  }

  for (const { name, element, node } of texts) {
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const px = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (px < (element.closest(".touch-button") ? THUMB_LABEL_PX : smallestPx)) faults.add(`small: ${name}`);
    if (mayBreakWords || element.closest(UNWORDED) || linesOf(node).length < 2) continue;
    for (const { 0: word, index } of node.data.matchAll(/[A-Za-z\d]{2,}/g)) {
      if (linesOf(node, index, index + word.length).length > 1) faults.add(`broken word: "${word}"`);
    }
  }
  return [...faults];
}
