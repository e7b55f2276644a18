import type { Perk } from './perk'

const MORE_FOODS = 4

/** Three foods at once, but the exit asks for more. */
export const banquet: Perk = {
  price: 15,
  dress: ({ goal, ...stage }) => ({
    ...stage,
    foodCount: 3,
    goal: goal.type === 'exit' ? { ...goal, target: goal.target + MORE_FOODS } : goal,
  }),
}
