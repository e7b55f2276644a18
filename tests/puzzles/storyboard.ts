import { afterPress, tryPress } from '../../shared/pilots/puzzles/press'
import { DIRECTION_OF } from '../../shared/play/recording'
import { OPPOSITE, wayBetween } from '../../shared/rules/board'
import { createStageGame } from '../../shared/rules/create-game'
import { allItems, itemAt, type Game } from '../../shared/rules/game'
import { cellsOf } from '../../shared/rules/snake'
import { BODY, MARKS } from '../../shared/rules/stage-format/marks'

/** A position, in the marks of its stage. */
export function drawn(game: Game): string[] {
  const marks = [...game.stage!.rows.join('')].map((mark, cell) => {
    const { item, hasFood } = MARKS[mark]!
    if (itemAt(game, cell, 'crate')) return '='
    if (item && itemAt(game, cell, item.kind)) return hasFood && !game.foods.includes(cell) ? '~' : mark
    return game.foods.includes(cell) ? '*' : '#X@&'.includes(mark) ? mark : '.'
  })
  cellsOf(game.snakes[0]).forEach((cell, index, cells) => {
    const back = index > 0 && wayBetween(game, cells[index - 1], cell)
    marks[cell] = index === 0 ? 'A' : back ? BODY[OPPOSITE[back]] : 'o'
  })
  return marks.join('').match(new RegExp(`.{${game.width}}`, 'g'))!
}

const thingsIn = (game: Game): string =>
  String([
    game.meals,
    allItems(game)
      .map(({ cell }) => cell)
      .sort(),
  ])

/** The board at the start, after each move that changes more than the snake's place, and at the end, side by side. */
export function storyboard(stage, moves: string): string {
  let game = createStageGame(stage)
  const frames = [['start', ...drawn(game)]]
  let since = ''
  for (const [index, letter] of [...moves].entries()) {
    const after = afterPress(game, DIRECTION_OF[letter])
    if (!after) {
      const cause = tryPress(game, DIRECTION_OF[letter])
      frames.push([`${since}, ${letter} refused (${typeof cause === 'string' ? cause : 'carried'})`, ...drawn(game)])
      break
    }
    since += letter
    if (thingsIn(after) !== thingsIn(game) || after.snakes[0].fell > 0 || index === moves.length - 1) {
      frames.push([since, ...drawn(after)])
      since = ''
    }
    game = after
  }
  const widths = frames.map((frame) => Math.max(frame[0].length, game.width))
  return frames[0]
    .map((_, line) => frames.map((frame, index) => frame[line].padEnd(widths[index])).join('  '))
    .join('\n')
}
