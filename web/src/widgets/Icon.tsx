const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  chat: "M4 5h16v11H11l-4 4v-4H4z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  bag: "M9 8L7 4h10l-2 4c3 2 5 5 5 8s-3 4-8 4-8-1-8-4 2-6 5-8zM9 8h6",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  send: "M4 12h15M13 6l6 6-6 6",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c1-4 4-6 8-6s7 2 8 6",
  friend: "M10 12a4 4 0 100-8 4 4 0 000 8zM2 21c1-4 4-6 8-6s7 2 8 6M20 7v6M17 10h6",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  check: "M5 13l5 5 9-11",
  graph: "M3 4v16h18M6 15l4-6 4 3 6-7",
  bulb: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick?: () => void; // Without one it submits its form.
  disabled?: boolean;
  badge?: number;
}

export function IconButton({ icon, label, onClick, disabled, badge }: Props) {
  return (
    <button
      class={`icon-button for-${icon}`}
      type={onClick ? "button" : "submit"}
      aria-label={badge ? `${label} (${badge})` : label}
      title={label}
      onClick={onClick}
      disabled={disabled}
    >
      <Icon name={icon} />
      {badge ? <span class="badge" data-count={badge} /> : null}
    </button>
  );
}
