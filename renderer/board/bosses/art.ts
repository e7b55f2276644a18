// What the bosses' art has in common: above all, how far each of their animations has got. With motion reduced, all have ended.
import type { BoardView } from '../../../shared/play/board-view'
import type { Fight } from '../../../shared/rules/bosses/boss'
import { isAtStart } from '../../../shared/rules/game'
import { clamp } from '../brush'
import { glideEndOf, progressOf, type Motion } from '../motion'
import type { Sprite } from '../sprite'

/** Draws a boss, and whatever of its attacks is more than the marked cells. */
export type BossArt<State> = (fight: Fight<State>, view: BoardView, motion: Motion) => Sprite[]

const ENTRANCE_MS = 1500
/** The win's card waits as long: see `fight.css`. */
const DEFEAT_MS = 2600

const entranceStartOf = (view: BoardView, { idleSince = -Infinity }: Motion): number =>
  isAtStart(view) ? idleSince : -Infinity

/** From 0 to 1, while the board waits for the first key. */
export const entranceAt = (view: BoardView, motion: Motion, now: number): number =>
  clamp((now - entranceStartOf(view, motion)) / ENTRANCE_MS, 0, 1)

/** 0 until the fight is won, and from there up to 1. */
export const defeatAt = ({ outcome }: BoardView, { glide }: Motion, now: number): number =>
  outcome?.type === 'won' ? clamp((now - (glide?.startedAt ?? -Infinity)) / DEFEAT_MS, 0, 1) : 0

/** The game's time in steps, with the part of the latest step that has glided by. It stands still in a pause. */
export const stepAt = ({ steps }: BoardView, motion: Motion, now: number): number => steps - 1 + progressOf(motion, now)

/** The `movesUntil` of a sprite that follows any of the three above. */
export const movingUntil = (view: BoardView, motion: Motion): number =>
  Math.max(
    glideEndOf(motion),
    entranceStartOf(view, motion) + ENTRANCE_MS,
    view.outcome?.type === 'won' && motion.glide ? motion.glide.startedAt + DEFEAT_MS : -Infinity,
  )
