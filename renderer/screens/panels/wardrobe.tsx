import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Preferences } from '../../../shared/formats/settings'
import { viewBoard, type BoardView } from '../../../shared/play/board-view'
import { BADGE_FOR_LOOK, isLookOpen } from '../../../shared/players/looks'
import { createGame } from '../../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'
import { journeyStars } from '../../../shared/stages/open-stages'
import { THEME_CHOICES, themeFor } from '../../../shared/themes'
import type { Theme } from '../../../shared/themes/theme'
import {
  dressed,
  FOOD_LOOKS,
  HAT_LOOKS,
  outfitOf,
  SNAKE_LOOKS,
  STARS_FOR_LOOK,
  type FoodLook,
  type Look,
} from '../../../shared/themes/wardrobe'
import { describeBadge } from '../../../shared/wording/badges'
import { nameOfLook } from '../../../shared/wording/names'
import { FOOD_SHAPES } from '../../board/food-shapes'
import { changeSettings } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp } from '../../state/use-app'
import { Avatar } from '../../widgets/avatar'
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

/** A snake with two bends, across a board of 7 × 4 that has no food on show. */
const STRIP: BoardView = {
  ...viewBoard(
    createGame(
      { ...DEFAULT_SETUP, width: 7, height: 4 },
      { starts: [{ cells: [19, 18, 17, 10, 9, 8, 15], heading: 'right' }] },
    ),
  ),
  foods: [],
}

/** What it takes to open a look. Undefined if it is open. */
function refusalOf(look: Look, state: State): string | undefined {
  const [badge, { trophies, language, t }] = [BADGE_FOR_LOOK[look], state]
  if (isLookOpen(look, state)) return undefined
  if (!badge) return t.wardrobe.needsStars(STARS_FOR_LOOK[look]!)
  const { name, line } = describeBadge(badge, trophies, language, t)
  return t.wardrobe.needsBadge(name, line)
}

export function WardrobePanel() {
  const state = useApp((state) => state)
  const { settings, systemIsDark, progress, t } = state
  const { snakeLook, hatLook, foodLook } = settings
  const [pointed, point] = useState<{ refusal: string; tried: Partial<Preferences> }>()
  const [sample, model] = useMemo(() => [sampleBoard(), modelBoard()], [])
  const inUse = themeFor(settings.theme, systemIsDark)
  const garden = inUse.isGarden ? inUse : themeFor('system', systemIsDark)
  const strips = useMemo(() => SNAKE_LOOKS.map((look) => dressed(garden, [{ look }], 'apple')), [garden])
  // What is still locked is tried on while it is pointed at.
  const shown = useMemo(() => ({ ...settings, ...pointed?.tried }), [settings, pointed])
  const worn = useMemo(() => dressed(inUse, [outfitOf(shown)], shown.foodLook), [inUse, shown])
  function offer(look: Look, tried: Partial<Preferences>) {
    const refusal = refusalOf(look, state)
    return {
      refusal,
      onPoint: () => point(refusal ? { refusal: `${nameOfLook(look, t)}: ${refusal}`, tried } : undefined),
      onChoose: () => changeSettings(tried),
    }
  }
  const priceOf = (look: Look) => !isLookOpen(look, state) && <Price stars={STARS_FOR_LOOK[look]} />
  return (
    <div class="dressing-room">
      <ChoiceGroup name={t.wardrobe.snake} class="looks">
        {SNAKE_LOOKS.map((look, index) => (
          <Choice {...offer(look, { snakeLook: look })} isChosen={look === snakeLook} autofocus={look === snakeLook}>
            <Preview board={STRIP} theme={strips[index]} side={98} />
            {t.snakeLooks[look]}
            {priceOf(look)}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.wardrobe.hat} note={t.hatLooks[hatLook]} class="hats">
        {HAT_LOOKS.map((hat) => (
          <Choice {...offer(hat, { hatLook: hat })} label={t.hatLooks[hat]} isChosen={hat === hatLook}>
            <Avatar outfit={{ look: snakeLook, hat }} />
            {priceOf(hat)}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.wardrobe.food}>
        {FOOD_LOOKS.map((look) => (
          <Choice {...offer(look, { foodLook: look })} isChosen={look === foodLook}>
            <FoodPicture look={look} theme={garden} />
            {t.foodLooks[look]}
            {priceOf(look)}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup name={t.wardrobe.theme} class="themes">
        {THEME_CHOICES.map((theme) => (
          <Choice isChosen={theme === settings.theme} onChoose={() => changeSettings({ theme })}>
            <Preview board={sample} theme={themeFor(theme, false)} side={60} />
            {theme === 'system' && <Preview board={sample} theme={themeFor(theme, true)} side={60} />}
            {t.themes[theme]}
          </Choice>
        ))}
      </ChoiceGroup>
      <div class="summary">
        <div class="frame">
          <Preview board={model} theme={worn} side={290} />
        </div>
        <b>{`${t.snakeLooks[shown.snakeLook]} · ${t.foodLooks[shown.foodLook]}`}</b>
        <p class={pointed ? 'refusal' : 'hint'}>
          {pointed?.refusal ?? (inUse.isGarden ? t.wardrobe.earned(journeyStars(progress)) : t.wardrobe.otherTheme)}
        </p>
        <Avatar outfit={outfitOf(shown)} isWhole />
      </div>
    </div>
  )
}

/** A look that a badge opens has no price in stars. */
const Price = ({ stars }: { stars?: number }) => (
  <span class="price">
    <Icon name="lock" />
    {stars && `★ ${stars}`}
  </span>
)

const FOOD_PICTURE_SIDE = 42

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
