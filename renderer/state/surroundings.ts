import type { KeyLayout } from '../../shared/controls/keys'

/** What the page needs to know of the machine. All of it can change while the game runs. */
export interface Surroundings {
  systemIsDark: boolean
  reducedMotion: boolean
  pixelRatio: number
  hasFocus: boolean
  /** What each `KeyboardEvent.code` types in the player's layout. Empty until known. */
  keyLayout: KeyLayout
}

declare global {
  interface Navigator {
    keyboard: { getLayoutMap(): Promise<KeyLayout> }
  }
}

const dark = matchMedia('(prefers-color-scheme: dark)')
const still = matchMedia('(prefers-reduced-motion: reduce)')

export function readSurroundings(): Surroundings {
  return {
    systemIsDark: dark.matches,
    reducedMotion: still.matches,
    pixelRatio: devicePixelRatio,
    hasFocus: true,
    keyLayout: new Map(),
  }
}

export function watchSurroundings(update: (changes: Partial<Surroundings>) => void): void {
  dark.addEventListener('change', () => update({ systemIsDark: dark.matches }))
  still.addEventListener('change', () => update({ reducedMotion: still.matches }))

  for (const type of ['focus', 'blur']) addEventListener(type, () => update({ hasFocus: type === 'focus' }))

  // A media query can only ask about one ratio, so each change needs a new one.
  const watchPixelRatio = () => {
    update({ pixelRatio: devicePixelRatio })
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, { once: true })
  }
  watchPixelRatio()

  // A change of layout fires no event.
  let keyLayout: KeyLayout = new Map()
  async function readLayout(): Promise<void> {
    const found = new Map(await navigator.keyboard.getLayoutMap())
    if (String([...found]) !== String([...keyLayout])) update({ keyLayout: (keyLayout = found) })
  }
  addEventListener('keyup', ({ code, key }) => {
    if (key.length === 1 && keyLayout.has(code) && keyLayout.get(code) !== key.toLowerCase()) void readLayout()
  })
  addEventListener('focus', () => void readLayout())
  requestIdleCallback(() => void readLayout())
}
