import { useMemo } from 'preact/hooks'
import { createBot } from '../../../../shared/pilots/bots'
import { chartOf, sightOf } from '../../../../shared/pilots/pilot'
import { viewBoard, type BoardView } from '../../../../shared/play/board-view'
import { dealGame } from '../../../../shared/rules/deal'
import { PRESETS, shuffled } from '../../../../shared/rules/presets'
import { DEFAULT_SETUP, isSameSetup, type Setup } from '../../../../shared/rules/setup'
import { step } from '../../../../shared/rules/step'
import { Choice } from '../../../controls/buttons'
import { Icon } from '../../../controls/icon'
import { Preview } from '../../../controls/preview'
import { themeOf } from '../../../state/store'
import { useApp } from '../../../state/use-app'
import type { Draft } from './draft'

/** A board a few meals into a game, which says more than one at its start does. */
function glimpseOf(setup: Setup): BoardView {
  const game = dealGame({ ...setup, seed: 2 })
  const bot = createBot('medium', chartOf(game), 0)
  while (game.meals < 10 && !game.outcome && game.steps < 400) step(game, [bot.choose(sightOf(game))])
  return viewBoard(game)
}

export function QuickPicks({ setup, offer }: Draft) {
  const { settings, systemIsDark, t } = useApp(({ settings, systemIsDark, t }) => ({ settings, systemIsDark, t }))
  const theme = useMemo(() => themeOf({ settings, systemIsDark }, DEFAULT_SETUP), [settings, systemIsDark])
  const picks = useMemo(
    () =>
      Object.entries(PRESETS).map(([name, preset]) => ({
        name: name as keyof typeof PRESETS,
        preset,
        board: glimpseOf(preset),
      })),
    [],
  )
  return (
    <>
      {picks.map(({ name, preset, board }) => (
        <Choice {...offer(preset, isSameSetup(preset, { ...setup, seed: 0 }))}>
          <span class="picture">
            <Preview board={board} theme={theme} side={164} />
          </span>
          <b>{t.presets[name]}</b>
          <small>{t.presetLines[name]}</small>
        </Choice>
      ))}
      <button class="choice shuffle" onClick={() => offer(shuffled(setup, Math.random() * 2 ** 32), false).onChoose()}>
        <span class="picture">
          <Icon name="shuffle" />
        </span>
        <b>{t.setup.shuffle}</b>
        <small>{t.setup.shuffleLine}</small>
      </button>
    </>
  )
}
