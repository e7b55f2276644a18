import type { Recording } from '../play/recording'
import type { SearchResult } from '../stages/hint'
import type { Platform, Search } from './platform'

/** Runs one puzzle search at a time, for only as long as somebody waits for it. */
export class Searcher {
  private running?: { search: Search; isWanted: () => boolean }

  constructor(private readonly platform: Pick<Platform, 'search'>) {}

  /** Gives undefined if the search was stopped before its end. */
  async run(recording: Recording, isWanted: () => boolean): Promise<SearchResult | undefined> {
    this.stop()
    const running = (this.running = { search: this.platform.search(recording), isWanted })
    const result = await running.search.result
    if (this.running !== running) return undefined
    this.running = undefined
    return isWanted() ? result : undefined
  }

  /** Call after every change. */
  stopIfUnwanted(): void {
    if (this.running && !this.running.isWanted()) this.stop()
  }

  private stop(): void {
    this.running?.search.stop()
    this.running = undefined
  }
}
