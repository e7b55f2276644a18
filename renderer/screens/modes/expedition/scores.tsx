// What stands to the left of an expedition's board.
import { DANGERS, hasDanger, type Danger } from '../../../../shared/rules/expedition/danger'
import { mostHearts } from '../../../../shared/rules/expedition/expedition'
import { describePairs } from '../../../../shared/wording/expedition'
import { useApp, useMessages } from '../../../state/use-app'
import { Hearts } from '../../../widgets/hearts'
import { PerkArt, Tail } from '../../../widgets/perk-art'
import { Stat } from '../../../widgets/stat'
import { StartLine } from '../stage'
import { BossHealth, Speech } from '../stage/fight'
import { expeditionAdviceIn } from './advice'

export function Scores() {
  const t = useMessages()
  const { score, assist, hearts, most, length, room } = useApp(({ view: { snakes, assist, expedition, fight } }) => ({
    score: snakes[0].score,
    assist,
    hearts: expedition?.hearts ?? 0,
    most: expedition ? mostHearts(expedition) : 0,
    length: expedition?.length ?? 0,
    room: expedition?.offer ? 'left' : fight ? 'boss' : 'plain',
  }))
  return (
    <div class="scores expedition-scores">
      <Stat class="score" name={assist ? t.assists[assist] : t.bar.score} value={score} />
      <div class="purse">
        <Hearts count={hearts} of={most} />
        <Tail cells={length} />
      </div>
      {room === 'boss' && <BossHealth />}
      {room === 'plain' && <RoomProgress />}
      <Perks />
    </div>
  )
}

const DANGER_NAMES = Object.keys(DANGERS) as Danger[]

/** What the next food is worth, and the foods that the exit asks for or else how hostile the room is. */
function RoomProgress() {
  const t = useMessages()
  const {
    worth,
    heat,
    danger,
    value = 0,
    target = 0,
  } = useApp(({ view: { expedition, headway } }) => ({
    worth: expedition?.worth,
    heat: expedition?.heat,
    danger: expedition && DANGER_NAMES.findLast((name) => hasDanger(expedition, name)),
    ...headway,
  }))
  return (
    <>
      <Stat class="yardstick" name={t.expedition.nextFood} value={`+${worth}`} />
      {value < target && (
        <label class="goal" style={{ '--metal': 'var(--accent)' }}>
          <span>{t.expedition.toExit}</span>
          <b>{target - value}</b>
          <progress max={target} value={value} />
        </label>
      )}
      {danger && (
        <label class={`goal danger ${danger}`}>
          <span>{t.expedition.danger}</span>
          <b>{t.expedition.dangers[danger]}</b>
          <progress max={DANGERS.storm} value={heat} />
        </label>
      )}
    </>
  )
}

function Perks() {
  const t = useMessages()
  const { perks = [], resting } = useApp(({ view }) => ({
    perks: view.expedition?.perks,
    resting: view.expedition?.resting,
  }))
  if (perks.length === 0) return null
  return (
    <div class="perks" role="group" aria-label={t.expedition.build}>
      {perks.map((perk) => {
        const isResting = resting?.includes(perk)
        const words = [
          t.perks[perk].line,
          ...describePairs(perk, perks, t),
          isResting ? t.expedition.resting : '',
        ].join(' ')
        const { name } = t.perks[perk]
        return (
          <button
            key={perk}
            class={isResting ? 'perk resting' : 'perk'}
            aria-label={name}
            aria-description={words}
            data-tip={`${name}: ${words}`}
          >
            <PerkArt perk={perk} />
          </button>
        )
      })}
    </div>
  )
}

export function Advice() {
  const { line, hasOffer } = useApp((state) => ({
    line: expeditionAdviceIn(state),
    hasOffer: state.view.expedition?.offer !== undefined,
  }))
  return (
    <>
      {line ? (
        <p key={line} class="speech">
          {line}
        </p>
      ) : (
        <Speech />
      )}
      {!hasOffer && <StartLine />}
    </>
  )
}
