import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { viewBoard, type BoardView } from '../../../shared/play/board-view'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'
import { journeyStars } from '../../../shared/stages/open-stages'
import { THEME_CHOICES, themeFor } from '../../../shared/themes'
import type { Theme } from '../../../shared/themes/theme'
import {
  dressed,
  FOOD_LOOKS,
  SNAKE_LOOKS,
  STARS_FOR_LOOK,
  type FoodLook,
  type SnakeLook,
} from '../../../shared/themes/wardrobe'
import { FOOD_SHAPES } from '../../board/food-shapes'
import { changeSettings } from '../../state/bridge'
import { useApp } from '../../state/use-app'
import { Choice, ChoiceGroup } from '../../widgets/buttons'
import { Icon } from '../../widgets/icon'
import { Preview } from '../../widgets/preview'
import { sampleBoard } from './sample-board'

/** A long snake that winds over a board of 9 × 11 toward its food. */
function modelBoard(): BoardView {
  const corners = [
    [4, 2],
    [1, 2],
    [1, 5],
    [7, 5],
    [7, 7],
    [3, 7],
    [3, 9],
    [7, 9],
  ]
  const cells = corners.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = corners[index]
    const length = Math.abs(x - fromX) + Math.abs(y - fromY)
    return Array.from(
      { length },
      (_, along) => 9 * (fromY + along * Math.sign(y - fromY)) + fromX + along * Math.sign(x - fromX),
    )
  })
  return viewBoard(
    createGame(
      { ...DEFAULT_SETUP, width: 9, height: 11 },
      { starts: [{ cells, heading: 'right' }], placeFood: () => 25 },
    ),
  )
}

export function WardrobePanel() {
  const { settings, systemIsDark, t } = useApp(({ settings, systemIsDark, t }) => ({ settings, systemIsDark, t }))
  const { snakeLook, foodLook } = settings
  const stars = useApp(({ progress }) => journeyStars(progress))
  const priceOf = (look: SnakeLook | FoodLook) =>
    (STARS_FOR_LOOK[look] ?? 0) > stars ? STARS_FOR_LOOK[look] : undefined
  const refusalOf = (look: SnakeLook | FoodLook) => (priceOf(look) ? t.wardrobe.needsStars(priceOf(look)!) : undefined)
  const [sample, model] = useMemo(() => [sampleBoard(), modelBoard()], [])
  const inUse = themeFor(settings.theme, systemIsDark)
  const garden = inUse.isGarden ? inUse : themeFor('system', systemIsDark)
  return (
    <div class="dressing-room">
      <ChoiceGroup name={t.wardrobe.snake} class="looks">
        {SNAKE_LOOKS.map((look) => (
          <Choice
            isChosen={look === snakeLook}
            autofocus={look === snakeLook}
            refusal={refusalOf(look)}
            onChoose={() => changeSettings({ snakeLook: look })}
          >
            <Preview board={sample} theme={dressed(garden, [look], foodLook)} side={74} />
            {t.snakeLooks[look]}
            <Price stars={priceOf(look)} />
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.wardrobe.food}>
        {FOOD_LOOKS.map((look) => (
          <Choice
            isChosen={look === foodLook}
            refusal={refusalOf(look)}
            onChoose={() => changeSettings({ foodLook: look })}
          >
            <FoodPicture look={look} theme={garden} />
            {t.foodLooks[look]}
            <Price stars={priceOf(look)} />
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.wardrobe.theme} class="themes">
        {THEME_CHOICES.map((theme) => (
          <Choice isChosen={theme === settings.theme} onChoose={() => changeSettings({ theme })}>
            <Preview board={sample} theme={themeFor(theme, false)} side={72} />
            {theme === 'system' && <Preview board={sample} theme={themeFor(theme, true)} side={72} />}
            {t.themes[theme]}
          </Choice>
        ))}
      </ChoiceGroup>
      <div class="summary">
        <div class="frame">
          <Preview board={model} theme={dressed(inUse, [snakeLook], foodLook)} side={300} />
        </div>
        <b>{`${t.snakeLooks[snakeLook]} · ${t.foodLooks[foodLook]}`}</b>
        <p class="hint">{inUse.isGarden ? t.wardrobe.alone : t.wardrobe.otherTheme}</p>
        <p class="hint">{t.wardrobe.earned(stars)}</p>
      </div>
    </div>
  )
}

const Price = ({ stars }: { stars?: number }) =>
  stars ? (
    <span class="price">
      <Icon name="lock" />★ {stars}
    </span>
  ) : null

const FOOD_PICTURE_SIDE = 64

function FoodPicture({ look, theme }: { look: FoodLook; theme: Theme }) {
  const side = Math.round(FOOD_PICTURE_SIDE * useApp(({ pixelRatio }) => pixelRatio))
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const ctx = canvas.current!.getContext('2d')!
    const cell = side / 1.3
    ctx.reset()
    ctx.setTransform(cell, 0, 0, cell, side / 2, side / 2)
    ctx.lineCap = ctx.lineJoin = 'round'
    FOOD_SHAPES[look]({ ctx, theme, board: { width: 1, height: 1, wraps: false }, pixel: 1 / cell }, false)
  }, [look, theme, side])
  return (
    <canvas ref={canvas} width={side} height={side} style={{ width: `${FOOD_PICTURE_SIDE}px` }} aria-hidden="true" />
  )
}
