import type { Bot, LadderRow, LessonId } from '../../../shared/lab/bot'
import type { LabMessages } from '../../../shared/messages/lab/en'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button, IconButton } from '../../widgets/buttons'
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
                <td />
              </tr>
            </thead>
            <tbody>
              {ladder.rows.map((row) => (
                <Row id={id} row={row} />
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </div>
  )
}

function Row({ id, row }: { id: string; row: LadderRow }) {
  const t = useMessages()
  const { seeLoss } = useLabMessages().ladder
  const { rival, name, lostSeed: seed } = row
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
      <td class="actions">
        {isOurs && seed !== undefined && (
          <IconButton icon="watch" label={seeLoss} onClick={() => send({ type: 'runBot', id, board: rival, seed })} />
        )}
      </td>
    </tr>
  )
}

/** A bot that wins fewer games than this against the weak one is mostly crashing by itself. */
const SOUND_BOT_WINS = 3

/** The weakest of our bots that has not been beaten, and the lesson that helps most against it. */
export function nextRung({ rows }: NonNullable<Bot['ladder']>) {
  const rowOf = (rival: string) => rows.find((row) => row.rival === rival) ?? { wins: 0, losses: 0 }
  const rival = (['weak', 'medium', 'strong'] as const).find((rival) => rowOf(rival).wins <= rowOf(rival).losses)
  const lesson: LessonId = rival === 'strong' ? 'strong' : rowOf('weak').wins < SOUND_BOT_WINS ? 'room' : 'medium'
  return rival && { rival, lesson }
}

export function ladderSummary({ rows, isOld }: NonNullable<Bot['ladder']>, t: LabMessages): string {
  const wins = rows.reduce((sum, { wins }) => sum + wins, 0)
  const games = rows.reduce((sum, { draws, losses }) => sum + draws + losses, wins)
  return t.ladder[isOld ? 'oldSummary' : 'summary'](wins, games)
}
