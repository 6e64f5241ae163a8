import type { JSX } from "preact";

/** SVG paths on a 24 px grid, which are drawn as strokes. */
const STROKES = {
  play: "M7 4l13 8-13 8z",
  party: "M9 4l3.5 3.5L9 11 5.5 7.5zM2 20v-2l3-3h8l3 3v2M16 5l3 3-3 3M19 15l3 3v2",
  eye: "M2 12l6-6h8l6 6-6 6H8zM12 9l3 3-3 3-3-3z",
  book: "M12 7L9 4H3v14h6l3 3 3-3h6V4h-6zM12 7v13",
  sliders: "M3 7h18M3 17h18M9 3v8M16 13v8",
  flag: "M5 22V3h15l-4 5 4 5H5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  back: "M15 4l-8 8 8 8",
  forward: "M9 4l8 8-8 8",
  rewind: "M19 5l-8 7 8 7zM6 4v16",
  download: "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
  folder: "M3 20V4h6l3 3h9v13z",
  podium: "M9 20V5h6v15M9 11H3v9h18v-6h-6",
  expand: "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6",
  pause: "M8 4v16M16 4v16",
  menu: "M4 6h16M4 12h16M4 18h16",
  check: "M4 12l6 6L20 6",
  cross: "M5 5l14 14M19 5L5 19",
  link: "M10 7l4-4h3l4 4v3l-4 4M14 17l-4 4H7l-4-4v-3l4-4M9 15l6-6",
  bot: "M4 11l3-3h10l3 3v9H4zM12 8V3M9 13v3M15 13v3",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  warning: "M12 3l10 18H2zM12 10v5M12 17v2",
  beat: "M9 3h6l5 18H4zM12 16l8-11M6 16h12",
  dash: "M13 5l7 7-7 7M2 12h10M5 7h4M5 17h4",
  anchor: "M12 2l3 3-3 3-3-3zM12 8v13M8 11h8M3 13l2 5 7 4 7-4 2-5",
  lamp: "M9 17l-4-6V7l4-4h6l4 4v4l-4 6zM9 21h6",
  retry: "M20 15l-5 5H9l-5-5V9l5-5h6l5 5M20 3v6h-6",
  locked: "M5 11h14v10H5zM8 11V6l2-3h4l2 3v5M12 14v4",
  unlocked: "M5 11h14v10H5zM8 11V5l2-3h5l2 3v1",
  lower: "M5 12h14",
  raise: "M5 12h14M12 5v14",
  dots: "M3 12h3M10.5 12h3M18 12h3",
  minion: "M4 4l13 13M20 4L7 17M14 20l6-6M4 14l6 6",
  elite: "M4 3l5 5h6l5-5v11l-8 8-8-8zM9 13v2M15 13v2",
  event: "M12 2l4 5-4 5-4-5zM4 16h16M8 16v5h8v-5",
  scenery: "M12 2l7 11v4l-4 4H9l-4-4v-4z",
  boss: "M3 5l5 6 4-8 4 8 5-6-2 15H5z",
  skip: "M5 5l8 7-8 7zM18 4v16",
} as const;

export type IconName = keyof typeof STROKES;

/** It is hidden from screen readers, so its parent must supply a label. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
