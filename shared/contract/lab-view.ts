import type { Bot } from '../lab/bot'
import type { Check } from '../lab/lessons/lesson'
import type { PlayedGame } from '../lab/play'

/** The Bot Lab's feed. */
export interface LabView {
  /** The lessons' among them, and those in the bin. The one changed last comes first. */
  bots: readonly Bot[]
  /** The bot in the editor. Without one, the Lab shows its lists. A lesson's id may be open before it has a bot. */
  openId?: string
  /** What is being played just now, counted in games. */
  work?: { type: 'run' | 'check' | 'ladder'; done: number; of: number }
  /** The open bot's latest run. `number` goes up with each, and `source` is what was run. A lesson's has its `check`. */
  result?: { number: number; source: string; game: PlayedGame; check?: Omit<Check, 'shown'> }
}
