import { expect } from 'vitest'
import { DIRECTION_OF } from '../../shared/play/recording'
import { Tile } from '../../shared/rules/game'
import { step } from '../../shared/rules/step'
import { draw, gameFrom, rowsOf, sideBySide } from './boards'

/**
 * Plays `moves` on the left board of a picture and expects the right one, in all four orientations and in their mirror images,
 * since no rule has a favourite direction. Returns the game and the events of the picture as it is drawn.
 */
export function expectMoves(moves, picture, options = {}) {
  let [before, after] = sideBySide(picture).map(rowsOf)
  let letters = [moves].flat()
  const results = [transposed, mirrored, transposed, mirrored, transposed, mirrored, transposed, mirrored].map(
    (flip) => {
      ;[before, after] = [before, after].map(flip.rows)
      letters = letters.map((text) => swapped(text, flip.pairs))
      // New food goes where the picture on the right has it.
      const foods = [...after.join('')].flatMap((mark, cell) => (mark === '*' ? [cell] : []))
      const placeFood = (game) => foods.find((cell) => game.grid[cell] === Tile.free) ?? game.grid.indexOf(Tile.free)
      const game = gameFrom(before.join(' '), options)
      const events = [...letters[0]].flatMap((_, index) =>
        step(
          game,
          letters.map((text) => DIRECTION_OF[text[index]]),
          placeFood,
        ),
      )
      expect(draw(game), `${letters.join()} on ${before.join(' ')}`).toEqual(after)
      return { game, events }
    },
  )
  const fates = results.map(({ game }) =>
    JSON.stringify([game.outcome, game.snakes.map(({ score, crash }) => [score, crash?.cause])]),
  )
  expect(new Set(fates).size).toBe(1)
  return results.at(-1)!
}

function swapped(text, pairs) {
  return [...text].map((mark) => (pairs.includes(mark) ? pairs[pairs.indexOf(mark) ^ 1] : mark)).join('')
}

const mirrored = {
  pairs: 'LR<>←→⊂⊃',
  rows: (rows) => rows.map((row) => swapped([...row].reverse().join(''), mirrored.pairs)),
}

const transposed = {
  pairs: 'LURD<^>v←↑→↓⊃∪⊂∩',
  rows: (rows) => [...rows[0]].map((_, x) => swapped(rows.map((row) => row[x]).join(''), transposed.pairs)),
}
