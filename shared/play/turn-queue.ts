import { OPPOSITE, type Direction } from '../rules/board'
import { isIntoNeck, type Snake } from '../rules/snake'

const CAPACITY = 2

/** The turns that a person has pressed and their snake has yet to make, one a step. */
export class TurnQueue {
  private turns: Direction[] = []

  constructor(private readonly snake: Snake) {}

  /** Queues a turn unless it repeats or reverses the one before it, or there is no room. */
  offer(direction: Direction): boolean {
    const last = this.turns.at(-1)
    const isTurn = last
      ? direction !== last && direction !== OPPOSITE[last]
      : direction !== this.snake.facing && !this.isBackward(direction)
    if (!isTurn || this.turns.length === CAPACITY) return false
    this.turns.push(direction)
    return true
  }

  /** Makes `direction` the next move, whatever was queued. */
  replace(direction: Direction): void {
    this.turns = [direction]
  }

  clear(): void {
    this.turns = []
  }

  /** The way the snake goes at its next step. */
  get next(): Direction {
    if (this.snake.carried) return this.snake.carried.way
    // After a turn that was blocked, the one queued behind it can point into the neck.
    const turn = this.turns.at(0)
    return turn && !isIntoNeck(this.snake, turn) ? turn : this.snake.facing
  }

  /** The way the snake will go once every queued turn is made. */
  get intent(): Direction {
    return this.turns.at(-1) ?? this.snake.facing
  }

  /** A turn that is pressed on ice or on an arrow waits until the snake can make it. */
  take(): Direction {
    const direction = this.next
    if (!this.snake.carried || this.turns.at(0) === direction) this.turns.shift()
    return direction
  }

  /** Whether that would be into the neck, at the snake's first chance to turn. */
  isBackward(direction: Direction): boolean {
    const { carried } = this.snake
    return carried ? direction === OPPOSITE[carried.way] : isIntoNeck(this.snake, direction)
  }
}
