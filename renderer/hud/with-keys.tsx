const LABELS: Record<string, string[]> = {
  steer: ['←', '↑', '↓', '→'],
  pause: ['Space'],
  faster: ['+'],
  slower: ['−'],
  restart: ['R'],
  newGame: [navigator.userAgent.includes('Macintosh') ? '⌘N' : 'Ctrl+N'],
}

/** A message, with each `{action}` in it shown as that action's key caps. */
export function WithKeys({ text }: { text: string }) {
  const parts = text.split(/\{(\w+)\}/)
  return <>{parts.map((part, index) => (index % 2 ? LABELS[part].map((label) => <kbd>{label}</kbd>) : part))}</>
}
