// What stands beside the board in a boss fight.
import { bossNamed } from '../../../../shared/rules/bosses'
import { LIVES } from '../../../../shared/rules/bosses/fight'
import type { State } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { Hearts } from '../../../widgets/hearts'
import { RivalArt } from '../../../widgets/stage-art'

/** The boss's health, with a gap between its phases. */
export function BossHealth() {
  const t = useMessages()
  const {
    boss,
    hits = 0,
    health = 0,
  } = useApp(({ view: { fight } }) => ({
    boss: fight?.boss,
    hits: fight?.hits,
    health: fight?.health,
  }))
  if (!boss) return null
  // The bar empties from the right, so the last phase comes first. An expedition's calm boss ends sooner.
  const [first, second] = bossNamed(boss).hitsByPhase
  const phases = [health - first - second, Math.min(second, health - first), first].filter((count) => count > 0)
  const before = (phase: number) => phases.slice(0, phase).reduce((sum, count) => sum + count, 0)
  return (
    <div class="fight">
      <div class="named-rival">
        <RivalArt name={boss} />
        <b>{t.rivals[boss].name}</b>
      </div>
      <div class="health" role="img" aria-label={t.fight.health(health - hits, health)}>
        {phases.map((count, phase) => (
          <span style={{ flex: count }}>
            {Array.from({ length: count }, (_, part) => (
              <i class={before(phase) + part < health - hits ? undefined : 'gone'} />
            ))}
          </span>
        ))}
      </div>
    </div>
  )
}

export const FightScores = () => (
  <>
    <BossHealth />
    <Hearts count={useApp(({ view }) => view.fight?.lives ?? 0)} of={LIVES} />
  </>
)

export function speechIn({ view: { fight, outcome, expedition }, t }: State): string | undefined {
  if (!fight) return undefined
  const says = t.bosses[fight.boss]
  if (expedition?.offer) return says.beaten
  if (outcome) return outcome.type === 'won' ? says.beaten : says.gloat
  return [says.greeting, says.second, says.third][fight.phase]
}

export function Speech() {
  const line = useApp(speechIn)
  return line ? (
    <p key={line} class="speech">
      {line}
    </p>
  ) : null
}
