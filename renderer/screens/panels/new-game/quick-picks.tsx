import { useMemo } from 'preact/hooks'
import { viewBoard, type BoardView } from '../../../../shared/play/board-view'
import { cellAt, DIRECTIONS, distance, neighbour, type Cell, type Direction } from '../../../../shared/rules/board'
import { dealGame } from '../../../../shared/rules/deal'
import type { Game } from '../../../../shared/rules/game'
import { wouldCrash } from '../../../../shared/rules/movement'
import { PRESETS, shuffled } from '../../../../shared/rules/presets'
import { DEFAULT_SETUP, isSameSetup, type Setup } from '../../../../shared/rules/setup'
import { headOf } from '../../../../shared/rules/snake'
import { step } from '../../../../shared/rules/step'
import { circle, filled, INK, outlined, square } from '../../../board/drawing'
import { themeOf } from '../../../state/store'
import { useApp } from '../../../state/use-app'
import { Choice } from '../../../widgets/buttons'
import { Drawn } from '../../../widgets/drawn'
import { Preview } from '../../../widgets/preview'
import { TwistArt } from '../../../widgets/twist-art'
import type { Draft } from './draft'

/** How many cells each pick's picture shows, so that a small board looks close and a large one far. */
const CLOSE_UPS = { original: 9, brisk: 7, stroll: 7, explorer: 8, frenzy: 7 }

/** It looks one step ahead, since a bot's searches would hold up the panel. */
function wayToFood(game: Game): Direction {
  const [snake] = game.snakes
  const costOf = (way: Direction) =>
    wouldCrash(game, 0, way)
      ? Infinity
      : Math.min(...game.foods.map((food) => distance(game, food, neighbour(game, headOf(snake), way)!)))
  return DIRECTIONS.reduce((best, way) => (costOf(way) < costOf(best) ? way : best), snake.heading)
}

/** A board some meals into a game, when the head is near a food and near whatever else the setup has to show. */
function previewBoardOf(setup: Setup, seed = 2): BoardView {
  const game = dealGame({ ...setup, seed })
  const isNearHead = (cell: Cell) => [2, 3].includes(distance({ ...game, wraps: false }, cell, headOf(game.snakes[0])))
  const isInland = () =>
    distance({ ...game, wraps: false }, headOf(game.snakes[0]), cellAt(game, game.width >> 1, game.height >> 1)) <
    game.width / 3
  const isTelling = () =>
    game.meals >= 8 &&
    isInland() &&
    game.foods.some(isNearHead) &&
    (game.items.size === 0 || [...game.items.keys()].some(isNearHead))
  while (!isTelling() && !game.outcome && game.steps < 600) step(game, [wayToFood(game)])
  return game.outcome || !isTelling() ? previewBoardOf(setup, seed + 1) : viewBoard(game)
}

const die = (pips: string) => [outlined(square(10, 3.5), '#fffdf6'), filled(pips, INK)]
const [CORNERS, DIAGONAL] = [
  circle(-5, 5, 1.9) + circle(5, -5, 1.9),
  circle(-5, -5, 1.9) + circle(0, 0, 1.9) + circle(5, 5, 1.9),
]

const DiceArt = () => (
  <svg viewBox="0 0 56 56" aria-hidden="true">
    <Drawn drawing={die(DIAGONAL)} x={37} y={19} angle={18} scale={0.9} />
    <Drawn drawing={die(DIAGONAL + CORNERS)} x={21} y={35} angle={-14} scale={1.15} />
  </svg>
)

export function QuickPicks({ setup, offer }: Draft) {
  const { settings, systemIsDark, t } = useApp(({ settings, systemIsDark, t }) => ({ settings, systemIsDark, t }))
  const theme = useMemo(() => themeOf({ settings, systemIsDark }, { setup: DEFAULT_SETUP }), [settings, systemIsDark])
  const picks = useMemo(
    () =>
      Object.entries(PRESETS).map(([name, preset]) => ({
        name: name as keyof typeof PRESETS,
        preset,
        board: previewBoardOf(preset),
      })),
    [],
  )
  return (
    <>
      {picks.map(({ name, preset, board }) => (
        <Choice class={name} {...offer(preset, isSameSetup(preset, { ...setup, seed: 0 }))}>
          <span class="picture">
            <Preview board={board} theme={theme} side={168} closeUp={CLOSE_UPS[name]} />
            <span class="emblems">
              {preset.twists.map((twist) => (
                <TwistArt twist={twist} />
              ))}
            </span>
          </span>
          <b>{t.presets[name]}</b>
          <small>{t.presetLines[name]}</small>
        </Choice>
      ))}
      <button class="choice shuffle" onClick={() => offer(shuffled(setup, Math.random() * 2 ** 32), false).onChoose()}>
        <span class="picture">
          <DiceArt />
        </span>
        <b>{t.setup.shuffle}</b>
        <small>{t.setup.shuffleLine}</small>
      </button>
    </>
  )
}
