import type { PlayEvent } from '../play/board-view'
import type { BadgeName } from '../players/badge-names'
import { newFeats, newMilestones, type Achievements, type Feat } from '../players/badges'
import { ownSeatsOf, withRound } from '../players/seats'
import { NO_TALLY, withBadges, withPlay, type PlayKind, type Trophies } from '../players/trophies'
import { isVersus, winnerOf } from '../rules/game'
import type { CurrentGame } from './current-game'
import type { Platform } from './platform'
import type { PlayerState } from './player-state'

/** Where one press is one step, a longer wait between two is time away from the game. */
const LONGEST_THOUGHT_MS = 60_000

/** So much play is the most that a kill can take from the counts. */
const STORE_EVERY_MS = 5000

const ACHIEVEMENTS: (keyof Achievements)[] = ['records', 'progress', 'collection', 'bots']

interface Owner {
  readonly player: PlayerState
  update(changes: Partial<PlayerState>): void
}

/** Keeps the trophy room up with the play: counts it, and gives the badges. */
export class Awards {
  /** The play since the counts were last stored, which is not at each step. */
  private unstored?: { kind: PlayKind; games: number; meals: number; playMs: number }
  private meals = 0
  /** Something has happened that may have earned a badge. */
  private isFeatDue = false
  private pressedAt = -Infinity
  /** The game that was counted last. A puzzle that is taken back to its start is still that game. */
  private countedId?: string

  constructor(
    private readonly owner: Owner,
    private readonly platform: Platform,
  ) {}

  private get trophies(): Trophies {
    return this.owner.player.trophies
  }

  noteEvent(event: PlayEvent): void {
    if (event.type === 'ate' && event.player === 0) this.meals++
    this.isFeatDue ||= event.type === 'ate' || event.type === 'leftRoom' || event.type === 'bought'
  }

  /** Call after steps have been taken. `before` is the game as it was. A game of several snakes is counted at its end instead. */
  afterSteps(current: CurrentGame, before: { steps: number; playMs: number }): void {
    const { game, recording } = current.run
    const [{ meals, isFeatDue }, now] = [this, this.platform.now()]
    const thoughtMs = before.steps > 0 ? Math.min(Math.round(now - this.pressedAt), LONGEST_THOUGHT_MS) : 0
    this.pressedAt = now
    this.meals = 0
    this.isFeatDue = false
    if (isVersus(game) || recording.assist === 'autopilot') return
    const tally = (this.unstored ??= { kind: current.mode.playKind(current), ...NO_TALLY })
    const isNew = before.steps === 0 && current.id !== this.countedId
    this.countedId = current.id
    tally.games += Number(isNew)
    tally.meals += meals
    tally.playMs += current.controls.movesByPress ? thoughtMs : game.playMs - before.playMs
    if (isNew || tally.playMs >= STORE_EVERY_MS) this.storeCounts()
    if (isFeatDue || game.outcome) this.giveFeats({ ...current.run, seat: 0, ghost: current.ghost })
  }

  storeCounts(): void {
    if (!this.unstored) return
    const { kind, ...tally } = this.unstored
    this.unstored = undefined
    this.owner.update({ trophies: withPlay(this.trophies, kind, tally) })
  }

  /** Call once for each round of several snakes that has been played to its end. Each player who sat at it gets their part. */
  afterRound({ run, details, isDecided }: CurrentGame): void {
    const { platform } = this
    const { setup } = run.game
    const [ownTag, time] = [platform.ownTag(), platform.time()]
    const winner = isDecided ? (details.match?.champion ?? winnerOf(run.game)) : undefined
    const credit = (tag?: string) => (trophies: Trophies) =>
      withRound(trophies, run, ownSeatsOf(setup, tag), winner, time)
    this.owner.update({ trophies: credit(ownTag)(this.trophies) })
    for (const tag of new Set(setup.seats.map(({ person }) => person?.tag)))
      if (tag && tag !== ownTag) platform.changeTrophiesOf(tag, credit(tag))
  }

  /** Call after each change to the player's state. */
  afterChange(before: PlayerState): void {
    const { player } = this.owner
    if (ACHIEVEMENTS.some((part) => player[part] !== before[part])) this.give(newMilestones(player, this.trophies))
  }

  markSeen(): void {
    if (this.trophies.unseen.length > 0) this.owner.update({ trophies: { ...this.trophies, unseen: [] } })
  }

  private giveFeats(feat: Feat): void {
    this.give(newFeats(feat, this.trophies))
  }

  private give(badges: BadgeName[]): void {
    if (badges.length > 0) this.owner.update({ trophies: withBadges(this.trophies, badges, this.platform.time()) })
  }
}
