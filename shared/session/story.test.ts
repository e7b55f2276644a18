import { expect, test } from 'vitest'
import { PROOFS } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { clearedThrough } from '../../tests/support/journey-progress'
import { CUTSCENES } from '../stages/cutscenes'
import { dueCutscene, isReached, journeyFigures } from '../stages/story'

function playerWith(progress, story = {}) {
  const game = drive(null, { player: { progress, story } })
  return Object.assign(game, {
    due: () => dueCutscene(game.session.player.story, game.session.player.progress),
    clear(id) {
      game.send('playStage', { id })
      game.follow(PROOFS[id][0])
      expect(game.view.outcome).toMatchObject({ type: 'won' })
    },
  })
}

test('the opening is due once, and only to a player with no stars', () => {
  const game = playerWith({})
  expect(game.due()).toBe('opening')
  game.send('finishCutscene', { cutscene: 'opening' })
  expect([game.due(), playerWith(clearedThrough('1-1')).due()]).toEqual([undefined, undefined])
})

test('no cutscene comes between ordinary stages', () => {
  const game = playerWith({})
  game.clear('1-1')
  game.send('nextStage')
  expect(game.view).toMatchObject({ trial: { id: '1-2' }, panel: undefined })
})

test('the first clear of a world’s last stage leads to its moment on the map, and a later one straight on', () => {
  const game = playerWith(clearedThrough('1-7'))
  game.clear('1-8')
  game.send('nextStage')
  expect([game.view.panel, game.due()]).toEqual(['journey', 'orchard'])
  game.send('finishCutscene', { cutscene: 'orchard' })
  game.clear('1-8')
  game.send('nextStage')
  expect([game.view.panel, game.view.trial?.id, game.due()]).toEqual([undefined, '2-1', undefined])
})

test('a program that asks for the next stage again gets it, and the moment waits', () => {
  const game = playerWith(clearedThrough('1-7'))
  game.clear('1-8')
  game.send('nextStage')
  game.send('nextStage')
  expect([game.view.panel, game.view.trial?.id, game.due()]).toEqual([undefined, '2-1', 'orchard'])
})

test('the last boss leads to the map every time, and to the finale the first time', () => {
  const game = playerWith(clearedThrough('6-7'))
  for (const due of ['sky', undefined]) {
    game.clear('6-8')
    game.send('nextStage')
    expect([game.view.panel, game.view.trial?.id, game.due()]).toEqual(['journey', '6-8', due])
    game.send('finishCutscene', { cutscene: 'sky' })
  }
})

test('a veteran is due the finale alone, can see the rest again, and earns a moment by beating a boss anew', () => {
  const game = playerWith(clearedThrough('6-8', ['1-8']))
  expect(game.due()).toBe('sky')
  game.send('finishCutscene', { cutscene: 'sky' })
  expect(game.due()).toBeUndefined()
  expect(CUTSCENES.filter((cutscene) => !isReached(cutscene, game.session.player.progress))).toEqual(['marsh'])
  game.clear('1-8')
  expect(game.due()).toBe('orchard')
})

test('a cutscene cannot be finished before it is due', () => {
  const game = playerWith(clearedThrough('6-7'))
  game.send('finishCutscene', { cutscene: 'sky' })
  expect(game.session.player.story).toEqual({})
})

test('the finale’s figures count the Journey’s best clears, and no puzzle’s', () => {
  const perfect = { id: 'best', edition: '', met: [true, true], steps: 7, meals: 3 }
  expect(journeyFigures({ ...clearedThrough('1-2'), '1-3': perfect, 'p-1': perfect })).toEqual({
    stars: 7,
    cleared: 3,
    perfect: 1,
    steps: 207,
    foods: 23,
  })
})
