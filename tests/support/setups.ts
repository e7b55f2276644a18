import fc from 'fast-check'
import { MAZE_NAMES } from '../../shared/rules/mazes'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import {
  changeSetup,
  CONTESTS,
  DEFAULT_SETUP,
  FOOD_COUNTS,
  PLAYER_KINDS,
  SPRINTS,
  type PlayerKind,
} from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { CLOCK_TWISTS } from '../../shared/rules/twists'
import { isValidSetup } from '../../shared/rules/valid-setup'

const side = fc.oneof(fc.integer({ min: 6, max: 12 }), fc.integer({ min: 20, max: 25 }))

export const validSetups = fc
  .tuple(
    fc.record({
      rules: fc.constantFrom(...RULE_SET_NAMES),
      width: side,
      height: side,
      level: fc.constantFrom(...LEVELS),
      seed: fc.nat(),
      foodCount: fc.constantFrom(...FOOD_COUNTS),
      twists: fc.shuffledSubarray([...CLOCK_TWISTS], { maxLength: 6 }),
      sprint: fc.option(fc.constantFrom(...SPRINTS), { freq: 2 }),
      contest: fc.constantFrom(...CONTESTS),
      players: fc.oneof(
        fc.constant<PlayerKind[]>(['human']),
        fc.array(fc.constantFrom(...PLAYER_KINDS), { minLength: 2, maxLength: 4 }),
      ),
    }),
    fc.option(fc.constantFrom(...MAZE_NAMES), { freq: 2 }),
  )
  .map(([plain, maze]) =>
    changeSetup(
      { ...DEFAULT_SETUP, ...plain },
      { maze, ...(plain.players.length > 1 ? { sprint: null } : { contest: 'lastAlive' }) },
    ),
  )
  .filter(isValidSetup)
