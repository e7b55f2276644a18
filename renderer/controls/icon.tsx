/** Strokes on a 24 × 24 grid. */
const PATHS = {
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5',
  keys: 'M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 19h.01',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10',
  mute: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5m0-5l-5 5',
  records: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 5 4 5M16 6h3.5c0 3-1 5-4 5M12 14v5M8.5 20h7',
  shelf: 'M3 19.5h18M6 16V6M10 16V8M13.5 7.5L17.5 16',
  daily: 'M5 6h14v14H5zM5 10h14M9 3.5v4M15 3.5v4M9.5 15l2 2 3.5-4',
  race: 'M6 20v-9a6 6 0 0 1 12 0v9l-3-2-3 2-3-2zM10 11h.01M14 11h.01',
  rewind: 'M5 5v5h5M5.5 10a7 7 0 1 1 .5 5.5',
  saveReplay: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12M15 6v12',
  stepBack: 'M14.5 6.5L9 12l5.5 5.5',
  stepOn: 'M9.5 6.5L15 12l-5.5 5.5',
  ending: 'M6 6.5v11l8-5.5zM18 6v12',
  setup: 'M10 4h10v16h-6M10 20H4V4h2M8.5 8.5h7v7M8.5 12v3.5H12',
  autopilot:
    'M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3',
  fastForward: 'M4.5 6.5v11L12 12zM12.5 6.5v11L20 12z',
  route: 'M5 19h.01M5 14.5h.01M5 10h.01M9.5 10h.01M14 10h.01M14 5.5h.01M18.5 4a1.5 1.5 0 1 0 .01 0',
  close: 'M6 6l12 12M18 6L6 18',
}

export type IconName = keyof typeof PATHS

export const hasIcon = (name: string): name is IconName => name in PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}

interface Props {
  icon: IconName
  label: string
  /** The keys that do the same, for the tooltip. */
  keys?: string
  pressed?: boolean
  disabled?: boolean
  onClick: () => void
}

export function IconButton({ icon, label, keys, pressed, disabled, onClick }: Props) {
  return (
    <button
      class="icon"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
}
