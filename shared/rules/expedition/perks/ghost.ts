import { effectUntil, headOf, setEffect } from '../../snake'
import { hasPerk } from '../expedition'
import { countOf, setCount, type Perk } from './perk'

/** Once in each room the head passes through the body, however many of its coils lie side by side. With Wrap, each edge renews it. */
export const ghost: Perk = {
  price: 20,
  worksOnBosses: true,
  isUsedUp: ({ snakes: [snake] }) => effectUntil(snake, 'ghostly') < Infinity,
  canCross: ({ snakes }) => snakes !== undefined && effectUntil(snakes[0], 'ghostly') === Infinity,
  onStart: ({ snakes: [snake] }) => setEffect(snake, 'ghostly', Infinity),
  afterMove(tick, snake) {
    const { game } = tick
    const [wasInside, isInside] = [countOf(game, 'ghost') > 0, game.crossings.includes(headOf(snake))]
    setCount(game, 'ghost', Number(isInside))
    if (isInside) tick.show('perk', headOf(snake))
    else if (wasInside) setEffect(snake, 'ghostly', -1)
    const hasWrapped = hasPerk(game, 'wrap') && snake.hops.at(-1)?.at === snake.travelled
    if (hasWrapped) setEffect(snake, 'ghostly', Infinity)
  },
}
