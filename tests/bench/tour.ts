// One visit to every screen, and one use of every command.
import { PANELS } from '../../shared/contract/panels'
import { botIdOf } from '../../shared/lab/bot'
import { DIRECTION_OF } from '../../shared/play/recording'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { BLANK_STAGE } from '../../shared/stages/editing'
import { codeOfStage, PROOFS } from '../stages/checks'
import { cycling } from '../support/sample-bots'

/** Each of these hands over to a dialog of the system's. */
export const NATIVE_COMMANDS = ['saveBackup', 'saveStage', 'saveBotFile', 'openBotFile', 'saveReplay', 'openReplay']

const onShow = (selector) => `document.querySelector('${selector}')`

/**
 * `time(type, fields, options)` sends a command and times its answer: the first patch, or else the moment at which `until` is true in
 * the page. `read(expression)` waits for a value in the page, where the feeds are in scope. Work that takes seconds by nature, such
 * as a search, is timed to its sign of being under way.
 */
export async function tour(time, read) {
  const steer = (direction, name?) => time('steer', { direction, player: 0 }, { name })
  const solve = async (id, name) => {
    const ways = [...PROOFS[id][0]].map((letter) => DIRECTION_OF[letter])
    for (const [step, way] of ways.entries()) await steer(way, step === ways.length - 1 ? name : 'a puzzle’s step')
  }
  const open = (panel) =>
    time('showPanel', { panel }, { name: `screen: ${panel}`, until: onShow(`dialog.${panel} :focus`) })

  await time('finishLoading')
  await time('changeSettings', { settings: { results: 'board', theme: 'night' } })
  await time('finishCutscene', { cutscene: 'opening' })
  for (const panel of PANELS) {
    await open(panel)
    await time('goHome', {}, { name: 'screen: home' })
  }

  await time('newGame', { setup: { ...DEFAULT_SETUP, rules: 'wrap', level: 1 } })
  await time('setLevel', { level: 9 })
  await time('changeSpeed', { by: 1 })
  await steer('up')
  await time('turn', { by: 1, player: 0 })
  for (const type of ['togglePause', 'toggleAutopilot', 'toggleFastForward', 'toggleRoute', 'toggleMute'])
    await time(type)
  await read('view.steps > 200')
  for (const type of ['pause', 'rewind', 'playAgain', 'nextGame']) await time(type)
  await time('continueGame', {}, { until: 'view.steps > 0' })
  await time('watch', {}, { until: 'view.replay' })
  await time('seek', { to: 100 })
  await time('setReplaySpeed', { speed: 2 })
  await time('closeReplay')
  await time('newGame', { setup: { ...DEFAULT_SETUP, level: 10, seed: 1 } })
  await time('discardGame', { id: await read('view.shelf[0].id') })
  await steer('up')
  await read('view.phase === "over"')
  await time('closeDialog')
  await time('watch', {}, { until: 'view.replay' })
  await time('race', {}, { until: 'view.ghost' })
  await time('playDaily')
  await time('copyResult', { date: await read('view.today') })
  await time('newGame', { setup: { players: ['human', 'strong'] } }, { name: 'screen: match' })

  await time('playExpedition', { seed: 2 }, { until: onShow('.purse') })
  for (const type of ['toggleAutopilot', 'toggleFastForward']) await time(type)
  await read('view.expedition.offer')
  await time('toggleAutopilot')
  await time('choose', { index: 0 })

  await time('playStage', { id: '1-1' })
  await time('playStage', { id: '6-8' }, { name: 'screen: boss' })
  await time('playStage', { id: 'p-1' }, { name: 'screen: puzzle' })
  await solve('p-1', 'a puzzle’s last step')
  await time('nextStage')
  await time('walkOn', { direction: DIRECTION_OF[PROOFS['p-2'][0][0]] })
  await time('hint')
  await time('playPuzzle', { grade: 'hard', seed: 1 })
  await time('cancelLoading')
  await time('playDailyPuzzle')

  await time('openCode', { text: codeOfStage('p-3') }, { until: 'view.trial?.list === "workshop"' })
  await time('meetAuthor', { id: await read('view.trial.id') }, { until: 'view.replay || view.ghost' })
  await time('closeReplay')
  for (const type of ['copyCode', 'pasteCode', 'dismissNotices']) await time(type)
  await time('newStage', {}, { name: 'screen: editor', until: onShow('.editor') })
  let id = await read('view.editing.id')
  await time('changeStage', { id, stage: { ...BLANK_STAGE, pace: 'turns', rows: ['>A*.', '....', '....', '....'] } })
  await time('renameStage', { id, name: 'Mine' })
  await time('toggleSolving')
  await time('toggleEditing')
  await time('editStage', { id }, { until: onShow('.editor') })
  await time('editStage')
  for (const type of ['chooseStage', 'deleteStage', 'restoreStage', 'deleteStage']) await time(type, { id })
  await time('emptyBin')

  await time('openBot', { id: botIdOf('border') }, { name: 'screen: lesson', until: onShow('.code-editor') })
  await time('changeBot', { id: botIdOf('border'), source: '// Mine' })
  await time('binLessonCode', { id: botIdOf('border'), name: 'Mine' })
  await time('openDropped', { name: 'friend.js', content: cycling('up') }, { until: 'lab.bots[0]?.name === "friend"' })
  await time('newBot', { source: '' })
  id = await read('lab.openId')
  await time('changeBot', { id, source: cycling('left') })
  await time('renameBot', { id, name: 'Mine' })
  await time('runBot', { id }, { until: 'lab.result' })
  await time('watchBotGame', {}, { until: 'view.replay' })
  await time('closeReplay')
  await time('runLadder', { id })
  await time('stopBot')
  for (const type of ['copyCode', 'unlinkBot', 'deleteBot', 'restoreBot', 'deleteBot']) await time(type, { id })
  await time('emptyBotBin')

  await open('trophies')
  await time('seeBadges')
  await open('records')
  await time('clearRecords')
  await time('restoreRecords', {}, { until: 'records.entries.length > 0' })
  await time('addPlayer', { name: 'Guest' }, { until: 'profile.player !== "first"' })
  id = await read('profile.player')
  await time('switchPlayer', { id: 'first' }, { until: 'profile.player === "first"' })
  await time('giveStage', { stage: await read('collection.find(({ proof }) => proof).id') })
  await time('nextPlayer', {}, { until: 'profile.player !== "first"' })
  await time('renamePlayer', { id, name: 'Visitor' })
  await time('removePlayer', { id }, { until: 'profile.player === "first"' })
  for (const type of ['restorePlayer', 'removePlayer']) await time(type, { id })
  await time('emptyPlayerBin')
}
