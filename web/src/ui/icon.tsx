// Line icons. Each has words beside it, or in its button's label.

import type { JSX } from "preact";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const OUTLINES = {
  ask: `${RING}M9.4 9.4a2.7 2.7 0 1 1 3.9 2.5c-.9.5-1.3 1-1.3 1.9M12 17v.1`,
  back: "M15 5l-7 7 7 7",
  bad: `${RING}M9 9l6 6M15 9l-6 6`,
  check: "M13 21H5V3h10l4 4v5M9 9h4M9 13h3M15 18l2.5 2.5L22 16",
  close: "M6 6l12 12M18 6L6 18",
  delete: "M4 7h16M10 4h4M6 7l1 13h10l1-13M10 11v5M14 11v5",
  good: `${RING}M8 12.5l2.8 2.8L16 9.5`,
  info: `${RING}M12 11v5.5M12 7.6v.1`,
  score: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1M15.5 8.5v.1M8.5 15.5v.1",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick: () => void; disabled?: boolean }): JSX.Element {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
