import { SHORTCUTS } from '../../../shared/controls/shortcuts'
import type { TileName } from '../../../shared/controls/tiles'
import { wantsWaiting } from '../../../shared/formats/settings'
import { streakOn } from '../../../shared/records/days'
import { resultOf, tableOf } from '../../../shared/records/tables'
import { PUZZLE_IDS } from '../../../shared/stages/built-in'
import { journeyStars, starsOnOffer } from '../../../shared/stages/open-stages'
import { describeResult } from '../../../shared/wording/names'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Toolbar } from '../toolbar'
import { Corner } from './corner'
import { TileArt } from './tile-art'
import { useHomeKey } from './use-home-key'

/** How far the player has come in what each tile leads to. */
const PROGRESS: Record<TileName, (state: State) => string> = {
  journey: ({ progress }) => `★ ${journeyStars(progress)}/${starsOnOffer(progress)}`,
  puzzles: ({ progress, t }) => t.tiles.solved(PUZZLE_IDS.filter((id) => progress[id]).length, PUZZLE_IDS.length),
  setup({ records, settings, t }) {
    const { setup } = settings
    const best = tableOf(records, { setup, slowestLevel: setup.level, waits: wantsWaiting(settings) }).at(0)
    return best ? t.tiles.best(describeResult(setup, resultOf(best))) : t.tiles.playLine
  },
  calendar({ records: { days }, view: { today }, t }) {
    const streak = streakOn(days, today)
    return streak === 0 ? t.tiles.dailyLine : `${days[today]?.ate ? '✓ ' : ''}${t.daily.streak(streak)}`
  },
  together: ({ t }) => t.tiles.togetherLine,
  workshop({ collection, t }) {
    const count = collection.filter(({ isDeleted }) => !isDeleted).length
    return count > 0 ? t.tiles.stages(count) : t.tiles.workshopLine
  },
  lab: ({ t }) => t.tiles.labLine,
  expedition: ({ records: { ranksWon }, t }) =>
    ranksWon > 0 ? `✓ ${t.expedition.rank(ranksWon)}` : t.tiles.expeditionLine,
}

const ON_THE_LEFT: TileName[] = ['journey', 'puzzles', 'setup', 'calendar', 'expedition']
const ON_THE_RIGHT: TileName[] = ['together', 'workshop', 'lab']

/** On Home, the tiles stand on both sides of the board. */
export function Tiles() {
  const t = useMessages()
  const tileOf = (tile: TileName) => <HomeTile tile={tile} />
  return (
    <>
      <nav class="side left tiles" aria-label={t.regions.games}>
        {ON_THE_LEFT.map(tileOf)}
      </nav>
      <nav class="side right tiles" aria-label={t.regions.more}>
        <Corner />
        {ON_THE_RIGHT.map(tileOf)}
        <Toolbar tools={['shelf', 'mute', 'settings', 'access', 'help']} />
      </nav>
    </>
  )
}

function HomeTile({ tile }: { tile: TileName }) {
  const t = useMessages()
  const progress = useApp(PROGRESS[tile])
  const day = useApp(({ view }) => String(Number(view.today.slice(8))))
  const key = useHomeKey(tile)
  const isPlaceToBegin = useApp(({ progress }) => tile === 'journey' && Object.keys(progress).length === 0)
  return (
    <button class={`tile ${tile}`} onClick={() => send(SHORTCUTS[tile].command)}>
      <TileArt tile={tile} day={day} />
      <b>{t.tiles.names[tile]}</b>
      {isPlaceToBegin ? <small class="begin">{t.tiles.beginHere}</small> : <small>{progress}</small>}
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  )
}
