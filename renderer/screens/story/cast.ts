import { useMemo } from 'preact/hooks'
import type { RivalName } from '../../../shared/rules/stage-format/named-rivals'
import { themeFor } from '../../../shared/themes'
import { RIVAL_SKINS } from '../../../shared/themes/sceneries'
import { dressed, type FoodLook, type HatLook, type SnakeLook } from '../../../shared/themes/wardrobe'
import type { Drawing } from '../../board/drawing'
import { foodDrawing } from '../../board/food-shapes'
import { hatOf, HATS } from '../../board/hats'
import { useApp } from '../../state/use-app'
import type { Costume } from './puppet'

const DAY = themeFor('day', false)

export const costumeOf = (name: RivalName): Costume => ({ skin: RIVAL_SKINS[name], hat: HATS[name] })

export const goldenApple = (isWorried = false): Drawing => foodDrawing({ ...DAY, food: '#ffd23c' }, 'apple', isWorried)

/** The player's snake and food as the wardrobe has them, but for what is being `tried` on. */
export function usePlayerLook(tried?: {
  snakeLook?: SnakeLook
  hatLook?: HatLook
  foodLook?: FoodLook
}): Costume & { food: Drawing } {
  const { snakeLook, hatLook, foodLook } = { ...useApp(({ settings }) => settings), ...tried }
  return useMemo(() => {
    const theme = dressed(DAY, [{ look: snakeLook, hat: hatLook }], foodLook)
    return { skin: theme.skins[0], hat: hatOf(theme.skins[0]), food: foodDrawing(theme) }
  }, [snakeLook, hatLook, foodLook])
}
