import type { Bot, LadderRow } from '../../../shared/lab/bot'
import type { LabMessages } from '../../../shared/messages/lab/en'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button } from '../../widgets/buttons'
import { Scroller } from './scroller'
import { useLabMessages } from './texts'

const OUTCOMES = ['wins', 'draws', 'losses'] as const

export function Ladder({ bot: { id, ladder } }: { bot: Bot }) {
  const { ladder: t, tabs, run } = useLabMessages()
  const isPlaying = useApp(({ lab }) => lab.work?.type === 'ladder')
  return (
    <div class="stacked ladder">
      <div class="ladder-start">
        <Button
          icon={isPlaying ? 'stop' : 'records'}
          label={isPlaying ? run.stop : t.run}
          onClick={() => send(isPlaying ? { type: 'stopBot' } : { type: 'runLadder', id })}
        />
        <p class={ladder?.isOld ? 'hint old' : 'hint'}>{ladder?.isOld ? t.old : t.intro}</p>
      </div>
      {ladder && (
        <Scroller class="ladder-rows" label={tabs.ladder}>
          <table class={ladder.isOld ? 'old' : undefined}>
            <thead>
              <tr>
                <th>{t.rival}</th>
                <td />
                {OUTCOMES.map((outcome) => (
                  <th>{t[outcome]}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ladder.rows.map((row) => (
                <Row row={row} />
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </div>
  )
}

function Row({ row }: { row: LadderRow }) {
  const t = useMessages()
  const { rival, name } = row
  const isOurs = rival === 'weak' || rival === 'medium' || rival === 'strong'
  return (
    <tr>
      <th scope="row">
        <bdi class="name">{isOurs ? t.players[rival] : name || t.workshop.untitled}</bdi>
      </th>
      <td>
        <span class="shares">
          {OUTCOMES.map((outcome) => (
            <span class={outcome} style={{ flexGrow: row[outcome] }} />
          ))}
        </span>
      </td>
      {OUTCOMES.map((outcome) => (
        <td>{row[outcome]}</td>
      ))}
    </tr>
  )
}

export function ladderSummary({ rows, isOld }: NonNullable<Bot['ladder']>, t: LabMessages): string {
  const wins = rows.reduce((sum, { wins }) => sum + wins, 0)
  const games = rows.reduce((sum, { draws, losses }) => sum + draws + losses, wins)
  return t.ladder[isOld ? 'oldSummary' : 'summary'](wins, games)
}
