/** Strokes on a 24 × 24 grid. */
const PATHS = {
  settings: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5',
  keys: 'M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 19h.01',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5m0-5l-5 5',
  close: 'M6 6l12 12M18 6L6 18',
}

export type IconName = keyof typeof PATHS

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
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  )
}
