// What stands beside the board in a boss fight.
import { bossNamed } from '../../../../shared/rules/bosses'
import { LIVES } from '../../../../shared/rules/bosses/fight'
import type { State } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { Hearts } from '../../../widgets/hearts'
import { RivalArt } from '../../../widgets/stage-art'

/** The boss's health, with a gap between its phases, and the player's lives. */
export function FightScores() {
  const t = useMessages()
  const {
    boss,
    hits = 0,
    health = 0,
    lives = 0,
  } = useApp(({ view: { fight } }) => ({
    boss: fight?.boss,
    hits: fight?.hits,
    health: fight?.health,
    lives: fight?.lives,
  }))
  if (!boss) return null
  // The bar empties from the right, so the last phase comes first.
  const phases = bossNamed(boss).hitsByPhase.toReversed()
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
      <Hearts count={lives} of={LIVES} />
    </div>
  )
}

export function speechIn({ view: { fight, outcome }, t }: State): string | undefined {
  if (!fight) return undefined
  const says = t.bosses[fight.boss]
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
