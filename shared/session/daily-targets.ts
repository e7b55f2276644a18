import { dailySetup } from '../play/daily'
import { findMedalTargets, type MedalTargets } from '../play/medal-targets'
import { finish } from '../rules/job'
import type { Platform } from './platform'

/** Works out each day's marks once, in slices, while its board is already on show. */
export class DailyTargets {
  private readonly known = new Map<string, MedalTargets | undefined>()

  constructor(private readonly platform: Pick<Platform, 'work' | 'onChange'>) {}

  /** Undefined until they have been found. */
  of(date: string): MedalTargets | undefined {
    if (!this.known.has(date)) {
      this.known.set(date, undefined)
      void this.find(date)
    }
    return this.known.get(date)
  }

  /** For a game that has ended, and cannot wait. */
  now(date: string): MedalTargets {
    return this.known.get(date) ?? finish(findMedalTargets(dailySetup(date)))
  }

  private async find(date: string): Promise<void> {
    // Not within the view that is being made.
    await Promise.resolve()
    this.known.set(date, await this.platform.work(findMedalTargets(dailySetup(date)), () => {}))
    this.platform.onChange()
  }
}
