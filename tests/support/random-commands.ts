import fc from 'fast-check'
import { PANELS } from '../../shared/contract/panels'
import { ACTION_COMMANDS } from '../../shared/controls/actions'
import { LANGUAGES } from '../../shared/messages'
import { DIRECTIONS } from '../../shared/rules/board'
import { BUILT_IN } from '../../shared/stages/built-in'
import { THEME_CHOICES } from '../../shared/themes'
import { validSetups } from './setups'

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })

/** Anything that the bridge takes, but for what opens a file dialog, and some that it does not. */
export const commands = fc.oneof(
  { weight: 8, arbitrary: command('steer', { direction: fc.constantFrom(...DIRECTIONS), player: fc.nat(4) }) },
  { weight: 4, arbitrary: fc.constantFrom(...Object.values(ACTION_COMMANDS)) },
  { weight: 2, arbitrary: command('newGame', { setup: validSetups }) },
  {
    weight: 3,
    arbitrary: fc
      .constantFrom('pause', 'closeReplay', 'closeDialog', 'dismissNotices', 'showPanel')
      .map((type) => ({ type })),
  },
  fc.constantFrom('watch', 'race', 'playDaily', 'continueGame', 'cancelLoading').map((type) => ({ type })),
  command('playExpedition', { rank: fc.integer({ min: 0, max: 5 }) }),
  command('choose', { index: fc.nat(8) }),
  command('playStage', { id: fc.constantFrom(...BUILT_IN.keys()) }),
  command('newStage', { copyOf: fc.option(fc.constantFrom(...BUILT_IN.keys()), { nil: undefined }) }),
  fc
    .constantFrom('nextStage', 'editStage', 'restoreStage', 'toggleSolving', 'copyCode', 'pasteCode')
    .map((type) => ({ type })),
  fc.oneof(
    command('addPlayer', { name: fc.string({ unit: 'grapheme' }) }),
    fc.constantFrom('nextPlayer', 'emptyPlayerBin', 'seeBadges').map((type) => ({ type })),
    fc.constantFrom('switchPlayer', 'removePlayer', 'restorePlayer').map((type) => ({ type, id: 'first' })),
  ),
  command('showPanel', { panel: fc.constantFrom(...PANELS) }),
  command('seek', { to: fc.oneof(fc.nat(300), fc.constant('ending')) }),
  command('changeSettings', {
    settings: fc.record({ theme: fc.constantFrom(...THEME_CHOICES), language: fc.constantFrom(...LANGUAGES) }),
  }),
  fc.jsonValue({ maxDepth: 2 }),
)
