import type { Cell } from './board'
import { addFood, addItem, moveFood, removeFood, removeItem } from './contents'
import { itemsAt, type Game, type GameEvent, type SignName } from './game'
import { ruleOf, type Item } from './items'
import { shorten } from './movement'
import { RULE_SETS } from './rule-sets'
import { cellsNearHeads } from './sites'
import { snakesOf, TIMED_MEALS, type Snake } from './snake'
import { stepMsAt } from './speed'

/** A step that is under way. Items change the game through it, and so need not know of each other. */
export class Tick {
  /** The step's events so far. */
  readonly events: GameEvent[] = []
  /** The eater of each meal of this step, for the twists' meal hooks. */
  readonly eaters: Snake[] = []

  constructor(readonly game: Game) {}

  add(item: Item): void {
    addItem(this.game, item)
  }

  remove(item: Item): void {
    removeItem(this.game, item)
  }

  addFood(cell: Cell): void {
    addFood(this.game, cell)
  }

  /** `to` must be free. */
  moveFood(from: Cell, to: Cell): void {
    moveFood(this.game, from, to)
  }

  isNearHead(cell: Cell): boolean {
    return cellsNearHeads(this.game).has(cell)
  }

  /** Says that a twist or an item has done something to be seen and heard. */
  show(of: SignName, cell: Cell, points?: number): void {
    this.events.push({ type: 'sign', of, cell, points })
  }

  /** A player's points and meals are kept by their first snake. */
  award({ seat }: Snake, cell: Cell, points: number): void {
    this.game.snakes[seat].score += points
    this.events.push({ type: 'ate', player: seat, cell, points })
  }

  /** What a food is worth to a snake that has gone so many steps without. */
  foodPoints(idle: number): number {
    const { game } = this
    const own = game.twists.find((twist) => twist.foodPoints)?.foodPoints?.(game)
    return own ?? RULE_SETS[game.setup.rules].foodPoints(idle, stepMsAt(game.level))
  }

  /** Takes a food off the board, for that snake. Growing is up to the caller. */
  eat(snake: Snake, cell: Cell, points = this.foodPoints(snake.idle)): void {
    this.award(snake, cell, points)
    removeFood(this.game, cell)
    this.countMeal(snake)
  }

  /** Eats a food that the head is not on. The snake grows with its next move. */
  swallow(snake: Snake, cell: Cell, points?: number): void {
    this.eat(snake, cell, points)
    for (const own of snakesOf(this.game, snake.seat)) own.growth++
  }

  countMeal(snake: Snake): void {
    const { game } = this
    const first = game.snakes[snake.seat]
    if (first.meals++ < TIMED_MEALS) first.mealMs.push(game.playMs)
    for (const own of game.snakes) if (own.seat === snake.seat) own.idle = 0
    game.freshAt = game.steps
    this.eaters.push(snake)
  }

  /** Runs `onEnter` for each item on the cell. */
  enter(snake: Snake, cell: Cell): void {
    for (const item of itemsAt(this.game, cell)) ruleOf(item).onEnter?.(item, snake, this)
  }

  /** Gives the snake the prizes on a cell that its head is not on. */
  collect(snake: Snake, cell: Cell): void {
    for (const item of itemsAt(this.game, cell)) if (ruleOf(item).isPrize) ruleOf(item).onEnter?.(item, snake, this)
  }

  /** Shortens all of that player's snakes, to no fewer than two cells. */
  cutTail({ seat }: Snake, cells: number): void {
    for (const snake of snakesOf(this.game, seat)) {
      for (let cut = 0; cut < cells && snake.length > 2; cut++) shorten(this.game, snake)
    }
  }
}
