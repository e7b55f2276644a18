import type { ComponentChildren } from 'preact'
import { useMemo } from 'preact/hooks'
import { isSteering } from '../../../shared/contract/view'
import type { Messages } from '../../../shared/messages/en'
import type { BoardView } from '../../../shared/play/board-view'
import { twistsInPlay, unmetTwists } from '../../../shared/play/unmet-twists'
import { bossOf } from '../../../shared/rules/bosses/boss-stage'
import { hasOffer } from '../../../shared/rules/expedition/expedition'
import type { Item } from '../../../shared/rules/items'
import { boardOf } from '../../../shared/rules/setup'
import { lockDrawnFor, MARKS } from '../../../shared/rules/stage-format/marks'
import { rivalsOf, type Stage } from '../../../shared/rules/stage-format/stage'
import type { TwistName } from '../../../shared/rules/twists'
import { isSideView } from '../../../shared/play/falls'
import { THORNS } from '../../board/items/thorns'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { SnakeArt } from '../../widgets/art'
import { Drawn } from '../../widgets/drawn'
import { RivalArt } from '../../widgets/stage-art'
import { AsOnBoard, useTheme } from '../../widgets/thing-art'
import { TwistArt, TwistLine } from '../../widgets/twist-art'

/** With more rules than this, the legend shows their names, and a rule's words when it is pointed at. */
const MOST_IN_FULL = { usual: 5, large: 2 }

interface Rule {
  art: ComponentChildren
  name: string
  line: string
}

const WrapArt = () => (
  <svg class="twist-art" viewBox="0 0 48 48" aria-hidden="true">
    <path d="M3 2v44M45 2v44" stroke="#4f7d46" stroke-width="2.5" stroke-dasharray="5 4" />
    <path d="M36 24H52" stroke="#08483c" stroke-width="12" stroke-linecap="round" />
    <path d="M36 24H52" stroke="#14a079" stroke-width="9" stroke-linecap="round" />
    <SnakeArt path="M-6 24H14" head={[16, 24, 0]} colour="#14a079" girth={9} />
  </svg>
)

const hasDrawn = ({ rows }: Stage, kind: Item['kind']): boolean =>
  [...rows.join('')].some((mark) => MARKS[mark]?.item?.kind === kind)

const ThornsArt = () => (
  <svg class="twist-art" viewBox="0 0 48 48" style={{ background: useTheme().ground[1] }} aria-hidden="true">
    <AsOnBoard>
      <Drawn drawing={THORNS} x={24} y={24} scale={1.85} />
    </AsOnBoard>
  </svg>
)

/** All that a board has beyond plain Snake. A twist that is only drawn on a stage does less than its usual line says. */
export function rulesOf({ setup, stage }: Pick<BoardView, 'setup' | 'stage'>, t: Messages): Rule[] {
  const drawnLines: Partial<Record<TwistName, string>> = {
    ...t.drawnTwists,
    ...(stage && !hasDrawn(stage, 'mark') && { crates: t.marks.crate.line }),
  }
  // Gravity changes what every other rule means, so it leads.
  const names = twistsInPlay({ setup, stage }).toSorted((a, b) => Number(b === 'gravity') - Number(a === 'gravity'))
  const twists = names.map((twist) => ({
    art: <TwistArt twist={twist} lock={stage && lockDrawnFor(stage, twist)} />,
    name: t.twists[twist].name,
    line: (setup.twists.includes(twist) ? undefined : drawnLines[twist]) ?? t.twists[twist].line,
  }))
  if (!stage) return twists
  const boss = bossOf(stage)
  return [
    ...(boss ? [{ art: <RivalArt name={boss} />, name: t.rivals[boss].name, line: t.bosses[boss].how }] : []),
    ...rivalsOf(stage).map((name) => ({ art: <RivalArt name={name} />, ...t.rivals[name] })),
    ...twists,
    ...(isSideView({ setup }) && hasDrawn(stage, 'bramble') ? [{ art: <ThornsArt />, ...t.marks.bramble }] : []),
    ...(boardOf(setup).wraps ? [{ art: <WrapArt />, ...t.openEdges }] : []),
  ]
}

function tipOfStage({ view: { trial }, t }: State): string | undefined {
  const tips: Record<string, string | undefined> = t.tips
  return trial && trial.list !== 'workshop' ? tips[trial.id] : undefined
}

/** Names every rule in play, for as long as the snake is still. */
export function Legend() {
  const t = useMessages()
  const { setup, stage, isStill } = useApp(({ view }) => ({
    setup: view.setup,
    stage: view.stage,
    // A room that has been left needs no more explaining.
    isStill: (!isSteering(view) || view.resuming) && !hasOffer(view),
  }))
  const mostInFull = useApp(({ settings }) => MOST_IN_FULL[settings.largeText ? 'large' : 'usual'])
  const tip = useApp(tipOfStage)
  const rules = useMemo(() => rulesOf({ setup, stage }, t), [setup, stage, t])
  if (!isStill || rules.length === 0) return null
  return (
    <div class="legend">
      {rules.map(({ art, name, line }) =>
        rules.length > mostInFull ? (
          <button class="rule" aria-description={line} data-tip={line}>
            {art}
            <b>{name}</b>
          </button>
        ) : (
          <div class="rule">
            {art}
            <b>{name}</b>
            <small>{line}</small>
          </div>
        ),
      )}
      {tip && <p class="tip">{tip}</p>}
    </div>
  )
}

/** Home has no legend, so its card explains the twists that the player has not met yet. */
export function NewTwists() {
  const twists = useApp(({ view, settings }) => (view.phase === 'ready' ? unmetTwists(view, settings.metTwists) : []))
  return twists.map((twist) => <TwistLine twist={twist} />)
}
