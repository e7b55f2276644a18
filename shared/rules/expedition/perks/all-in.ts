import { addItem, removeItem } from '../../contents'
import { allItems, type Game } from '../../game'
import { hasPerk, heal } from '../expedition'
import type { Perk } from './perk'

const BET_FOODS = 5

/** The foods that the exit still asks for. */
const owedIn = ({ goal, snakes }: Game): number => ('target' in goal ? goal.target - snakes[0].meals : 0)

/** A food past the goal shuts the exit for five more, which are worth double. With Second Wind, eating those five heals. */
export const allIn: Perk = {
  price: 12,
  bonus: (game) => Number(game.expedition!.openedAt !== undefined && owedIn(game) > 0),
  afterStep({ game, eaters }) {
    const owed = owedIn(game)
    if (eaters.length === 0 || owed > 0) return
    const isBetWon = game.goal !== game.stage!.goal && owed + eaters.length > 0
    if (isBetWon && hasPerk(game, 'secondWind')) heal(game)
    if (owed === 0) return
    game.goal = { type: 'exit', target: game.snakes[0].meals + BET_FOODS }
    const exit = allItems(game).find((item) => item.kind === 'exit')!
    removeItem(game, exit)
    addItem(game, { ...exit, foodsLeft: BET_FOODS })
  },
}
