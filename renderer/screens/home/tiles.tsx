import { SHORTCUTS } from '../../../shared/controls/shortcuts'
import { tileKeyOf, TILES, type TileName } from '../../../shared/controls/tiles'
import { streakOn } from '../../../shared/records/days'
import { medalCount } from '../../../shared/records/medals'
import { resultOf, tableOf } from '../../../shared/records/tables'
import { MAZE_NAMES } from '../../../shared/rules/mazes'
import { MEDALS } from '../../../shared/rules/mazes/maze'
import { JOURNEY_IDS, PUZZLE_IDS } from '../../../shared/stages/built-in'
import { journeyStars } from '../../../shared/stages/open-stages'
import { describeResult, describeTally } from '../../../shared/wording/names'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Icon } from '../../widgets/icon'
import { useKeyLabel } from '../../widgets/with-keys'
import { isUnderWay, tallyOf } from '../play/tally'
import { TileArt } from './tile-art'

/** How far the player has come in what each tile leads to. */
const PROGRESS: Record<TileName, (state: State) => string> = {
  journey: ({ progress }) => `★ ${journeyStars(progress)}/${3 * JOURNEY_IDS.length}`,
  puzzles: ({ progress, t }) => t.tiles.solved(PUZZLE_IDS.filter((id) => progress[id]).length, PUZZLE_IDS.length),
  setup({ records, settings: { setup }, t }) {
    const best = tableOf(records, { setup, slowestLevel: setup.level }).at(0)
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
  records: ({ records, t }) => t.tiles.medals(medalCount(records), MAZE_NAMES.length * MEDALS.length),
  wardrobe: ({ settings, t }) => t.snakeLooks[settings.snakeLook],
}

/** Beside the board on Home. */
export function Tiles() {
  return (
    <div class="tiles">
      <ContinueTile />
      {TILES.map((tile) => (
        <HomeTile tile={tile} />
      ))}
    </div>
  )
}

function HomeTile({ tile }: { tile: TileName }) {
  const t = useMessages()
  const progress = useApp(PROGRESS[tile])
  const day = useApp(({ view }) => String(Number(view.today.slice(8))))
  const key = useApp(({ keys, usesPad }) => (usesPad ? undefined : tileKeyOf(tile, keys)?.slice(-1)))
  return (
    <button class={`tile ${tile}`} onClick={() => send(SHORTCUTS[tile].command)}>
      <TileArt tile={tile} day={day} />
      <b>{t.tiles.names[tile]}</b>
      <small>{progress}</small>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  )
}

/** The game that waits on the board, or else the one that was left last. */
function gameToContinue({ view, t }: State): { isOnBoard: boolean; summary: string } | undefined {
  const isOnBoard = isUnderWay(view)
  const stageName = isOnBoard ? view.stage?.name : view.shelf.at(0)?.stageName
  if (stageName) return { isOnBoard, summary: stageName }
  const shelved = view.shelf.at(0)
  const game = isOnBoard
    ? { setup: view.setup, score: view.snakes[0].score, tally: tallyOf(view) }
    : shelved && { ...shelved, tally: describeTally(shelved) }
  if (!game) return undefined
  const { setup, score, tally } = game
  const name = tally ? t.contests[setup.contest].name : setup.maze ? t.mazes[setup.maze] : t.rules[setup.rules]
  return { isOnBoard, summary: `${name} · ${tally ?? t.dialog.score(score)}` }
}

function ContinueTile() {
  const t = useMessages()
  const game = useApp(gameToContinue)
  const key = useKeyLabel(game?.isOnBoard ? 'pause' : 'continue')
  if (!game) return null
  return (
    <button class="tile continue" onClick={() => send({ type: game.isOnBoard ? 'togglePause' : 'continueGame' })}>
      <Icon name="play" />
      <b>{t.shelf.continue}</b>
      <small class="name">
        <bdi>{game.summary}</bdi>
      </small>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  )
}
