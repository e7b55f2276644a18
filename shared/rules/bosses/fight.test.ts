import { describe, expect, test } from 'vitest'
import { dice } from '../../../tests/support/dice'
import { parse, serialise } from '../../formats/format'
import { REPLAY_FORMAT } from '../../formats/replay'
import { advanceRun, startStage } from '../../play/run'
import { playThrough } from '../../play/timeline'
import { DIRECTIONS } from '../board'
import { allItems, Tile } from '../game'
import { finish } from '../job'
import { wouldCrash } from '../movement'
import { cellsOf, isIntoNeck } from '../snake'
import { RIVAL_NAMES } from '../stage-format/named-rivals'
import { bossStageOf } from './boss-stage'
import { LEAST_WARNING } from './moves'

describe.each(RIVAL_NAMES)('%s', (boss) => {
  const stage = { ...bossStageOf(boss), name: '', scenery: 'orchard' as const, stars: [] }

  test('a crash costs a life and brings the snake back to its start at its length, and the third ends the fight', () => {
    const run = startStage(stage)
    const [{ game }, [snake]] = [run, run.game.snakes]
    const start = cellsOf(snake)
    snake.growth = 40
    const comebacks: object[] = []
    while (!game.outcome) {
      const [{ since }, before] = [game.fight!, snake.length + snake.growth]
      advanceRun(run, [snake.facing])
      if (since === Infinity && game.fight!.since < Infinity)
        comebacks.push({ lives: game.fight!.lives, cells: cellsOf(snake), gain: snake.length + snake.growth - before })
    }
    expect(comebacks).toEqual([2, 1].map((lives) => ({ lives, cells: start, gain: 0 })))
    expect([game.outcome.type, game.fight!.lives]).toEqual(['lost', 0])
  })

  test('in random play every attack is announced, the grid stays true, and the replay gives the same fight', () => {
    for (let seed = 0; seed < 12; seed++) {
      const { roll, pick } = dice(seed)
      const run = startStage(stage)
      const [{ game }, [snake]] = [run, run.game.snakes]
      while (!game.outcome && game.steps < 500) {
        const safe = DIRECTIONS.filter((way) => !isIntoNeck(snake, way) && !wouldCrash(game, 0, way))
        const goesOn = safe.length === 0 || (safe.includes(snake.facing) && roll() < 0.7)
        advanceRun(run, [goesOn ? snake.facing : pick(safe)])
        const sudden = allItems(game).filter((item) => item.kind === 'hazard' && item.from - item.since < LEAST_WARNING)
        expect([sudden, game.grid.filter((tile) => tile === Tile.snake).length]).toEqual([
          [],
          new Set(cellsOf(snake)).size,
        ])
      }
      expect(finish(playThrough(run.recording))).toMatchObject({ game: { fight: game.fight, steps: game.steps } })
    }
  })

  test('a file that puts it on another board is refused', () => {
    const { recording } = startStage(stage)
    const read = (stage) => parse(REPLAY_FORMAT, serialise(REPLAY_FORMAT, { ...recording, stage }))
    expect(read(stage)).toHaveProperty('value')
    expect(read({ ...stage, rows: stage.rows.toReversed() })).toHaveProperty('flaw')
  })
})
