import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dice } from '../../tests/support/dice'
import { deadEndsOf, expectSoundGame, isConnected } from '../../tests/support/invariants'
import { finish, hungryMove, readReplay } from '../../tests/support/recordings'
import { validSetups } from '../../tests/support/setups'
import { serialise } from '../formats/format'
import { REPLAY_FORMAT } from '../formats/replay'
import { DIRECTIONS } from '../rules/board'
import { LEVELS } from '../rules/speed'
import { twistsOf } from '../rules/twists'
import { GameLoop } from './game-loop'
import { changeRunLevel, startRun } from './run'

test('on any setup, whatever is pressed: the board stays sound, the neck is safe, and the replay ends as the game did', () => {
  let meals = 0
  fc.assert(
    fc.property(validSetups, fc.nat(), fc.constantFrom(0.05, 0.3, 1), (setup, seed, wildness) => {
      const { roll, pick, below } = dice(seed)
      const run = startRun(setup)
      const play = new GameLoop(run, () => {})
      for (let action = 0; action < 250 && play.phase !== 'over'; action++) {
        const player = below(setup.players.length)
        if (roll() > wildness) play.steer(player, hungryMove(run.game, run.game.snakes[player]), 0)
        else if (roll() < 0.7) play.steer(player, pick(DIRECTIONS), 0)
        else if (roll() < 0.6) play.togglePause(0)
        else changeRunLevel(run, pick(LEVELS))
        if (roll() > wildness / 2) play.tick(play.deadline ?? 0)
        expectSoundGame(run.game)
      }
      meals += run.game.meals
      // Other twists' obstacles come and go.
      if (!twistsOf(setup).some((twist) => twist.hinders))
        expect(isConnected(run.game) && deadEndsOf(run.game)).toEqual([])
      // The reader refuses a move into the neck.
      expect(finish(readReplay(serialise(REPLAY_FORMAT, run.recording))).game).toEqual(run.game)
    }),
    { numRuns: 120 },
  )
  expect(meals).toBeGreaterThan(500)
})
