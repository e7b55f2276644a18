import fc from 'fast-check'
import { PANELS } from '../../shared/contract/panels'
import { ACTION_COMMANDS } from '../../shared/controls/actions'
import { botIdOf, LESSON_IDS } from '../../shared/lab/bot'
import { LANGUAGES } from '../../shared/messages'
import { DIRECTIONS } from '../../shared/rules/board'
import { BUILT_IN } from '../../shared/stages/built-in'
import { CUTSCENES } from '../../shared/stages/cutscenes'
import { GRADES } from '../../shared/stages/endless/grades'
import { THEME_CHOICES } from '../../shared/themes'
import { BREADTH_FIRST, cycling, moving } from './sample-bots'
import { validSetups } from './setups'

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })

const seldom = fc.nat(5).map((number) => number === 3)
const lessonBots = fc.constantFrom(...LESSON_IDS.map(botIdOf))
const sources = fc.constantFrom(BREADTH_FIRST, cycling('up', 'left'), moving('for (;;);'), moving('nowhere()'), '{')

/** Anything that the bridge takes, but for what opens a file dialog, and some that it does not. */
export const commands = fc.oneof(
  {
    weight: 8,
    arbitrary: command('steer', {
      direction: fc.constantFrom(...DIRECTIONS),
      player: fc.nat(4),
      toward: fc.option(fc.nat(2000), { nil: undefined }),
      isWhole: fc.boolean(),
    }),
  },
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
  fc.oneof(
    command('playPuzzle', { grade: fc.constantFrom(...GRADES) }),
    fc.constantFrom('playDailyPuzzle', 'hint').map((type) => ({ type })),
    command('finishCutscene', { cutscene: fc.constantFrom(...CUTSCENES) }),
  ),
  fc.oneof(
    command('newBot', { source: sources }),
    command('changeBot', { id: lessonBots, source: sources }),
    ...['runBot', 'runLadder', 'openBot', 'copyCode'].map((type) => command(type, { id: lessonBots })),
    command('binLessonCode', { id: lessonBots, name: fc.string() }),
    fc.constantFrom('stopBot', 'watchBotGame', 'openBot').map((type) => ({ type })),
  ),
  command('newStage', { copyOf: fc.option(fc.constantFrom(...BUILT_IN.keys()), { nil: undefined }) }),
  fc
    .constantFrom('nextStage', 'editStage', 'restoreStage', 'toggleSolving', 'copyCode', 'pasteCode')
    .map((type) => ({ type })),
  fc.oneof(
    command('addPlayer', { name: fc.string({ unit: 'grapheme' }) }),
    command('giveStage', { stage: fc.constantFrom('1-1', 'p-1', 'none') }),
    fc.constantFrom('nextPlayer', 'emptyPlayerBin', 'seeBadges').map((type) => ({ type })),
    fc.constantFrom('switchPlayer', 'removePlayer', 'restorePlayer').map((type) => ({ type, id: 'first' })),
  ),
  command('showPanel', { panel: fc.constantFrom(...PANELS) }),
  command('seek', { to: fc.oneof(fc.nat(300), fc.constant('ending')) }),
  command('changeSettings', {
    settings: fc.record({
      theme: fc.constantFrom(...THEME_CHOICES),
      language: fc.constantFrom(...LANGUAGES),
      results: fc.constantFrom('dialog', 'board'),
      ...Object.fromEntries(['soundCues', 'snakeWaits', 'oneSwitch', 'largeText'].map((name) => [name, seldom])),
    }),
  }),
  fc.jsonValue({ maxDepth: 2 }),
)
