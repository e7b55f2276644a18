import { dailySetup } from '../play/daily'
import { findMarks, type Marks } from '../play/marks'
import { finish } from '../rules/job'
import type { Outside } from './outside'

/** Works out each day's marks once, in slices, while its board is already on show. */
export class DailyMarks {
  private readonly known = new Map<string, Marks | undefined>()

  constructor(private readonly outside: Pick<Outside, 'work' | 'onChange'>) {}

  /** Undefined until they have been found. */
  of(date: string): Marks | undefined {
    if (!this.known.has(date)) {
      this.known.set(date, undefined)
      void this.find(date)
    }
    return this.known.get(date)
  }

  /** For a game that has ended, and cannot wait. */
  now(date: string): Marks {
    return this.known.get(date) ?? finish(findMarks(dailySetup(date)))
  }

  private async find(date: string): Promise<void> {
    // Not within the view that is being made.
    await Promise.resolve()
    this.known.set(date, await this.outside.work(findMarks(dailySetup(date)), () => {}))
    this.outside.onChange()
  }
}
