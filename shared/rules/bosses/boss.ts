import type { Cell } from '../board'
import type { Game } from '../game'
import type { Crash } from '../snake'
import type { RivalName } from '../stage-format/named-rivals'
import type { Tick } from '../tick'
import type { TwistName } from '../twists'
import type { Twist } from '../twists/twist'

/** How a boss fight stands. It is plain data, which the view carries too: replace it to change it. All times are steps. */
export interface Fight<State = unknown> {
  readonly boss: RivalName
  /** The hits that the player has landed, and how many win the fight. */
  readonly hits: number
  readonly health: number
  /** From 0 to 2. */
  readonly phase: number
  readonly lives: number
  /** The boss acts from the step after this one: the start at first, after a lost life Infinity, and then the end of the snake's wait. */
  readonly since: number
  /** The latest hit, and the latest lost life. */
  readonly hit?: { at: number; cell: Cell }
  readonly hurt?: { at: number; crash: Crash }
  readonly state: State
}

/** One boss's rules. `State` is plain data, and all that the boss remembers beyond what is on the board. */
export interface Boss<State> {
  /** In a stage's marks. The rules may count on it: a fight on any other drawing is refused. */
  arena: string
  level: number
  /** Food is served whenever there is less than this. */
  foodCount: 0 | 1 | 3
  hitsByPhase: [number, number, number]
  /** The twists whose things the boss brings onto the board, for the legend. */
  shows: TwistName[]
  /** Any hooks beyond the two below, such as `light` or `foodSites`. */
  hooks?: Twist
  /** Puts the boss into the bare arena: at the start, and again after each lost life, with the hits so far. */
  begin(game: Game, fight: Omit<Fight, 'state'>): State
  /** Runs after each step. It calls `landHit` when the player has earned one, and returns the next state. */
  act(tick: Tick, fight: Fight<State>): State
}

/** True from a lost life until the snake is back at its start. */
export const isStunned = (fight: Fight | undefined): boolean => fight?.since === Infinity
