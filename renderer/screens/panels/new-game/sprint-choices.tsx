import { kindOf, resultOf, tableOf } from '../../../../shared/records/tables'
import { SPRINTS } from '../../../../shared/rules/setup'
import { describeResult, describeSprint } from '../../../../shared/wording/names'
import { Choice } from '../../../widgets/buttons'
import { useApp } from '../../../state/use-app'
import type { Draft } from './draft'

/** The sprints, each with its best result on the chosen board. */
export function SprintChoices({ setup, offer }: Draft) {
  const { records, t } = useApp(({ records, t }) => ({ records, t }))
  return [null, ...SPRINTS].map((sprint) => {
    const kind = { setup: { ...setup, sprint }, slowestLevel: setup.level }
    const [best] = tableOf(records, kind)
    const attempts = records.sprints[kindOf(kind)]?.attempts
    return (
      <Choice class="with-line" {...offer({ sprint }, setup.sprint === sprint)}>
        <svg viewBox="0 0 64 64" aria-hidden="true">
          <g stroke="#17302a" stroke-width="2.4" stroke-linecap="round">
            {sprint && <path d="M26 5h12M32 5v7M50 14l4 4" stroke="currentcolor" stroke-width="4" />}
            <circle cx="32" cy="36" r="24" fill={sprint === 'minute' ? '#ffc93c' : sprint ? '#ff8f7a' : '#8fe0b8'} />
          </g>
          <text x="32" y="43" text-anchor="middle" font-size="20" font-weight="700" fill="#17302a">
            {sprint === 'minute' ? '60″' : (sprint ?? '∞')}
          </text>
        </svg>
        <b>{sprint ? describeSprint(sprint, t) : t.sprint.none}</b>
        <small>
          {best
            ? `${t.bar.best}: ${describeResult(best.setup, resultOf(best))}`
            : sprint
              ? t.sprint.line
              : t.sprint.noneLine}
          {attempts && ` · ${t.sprint.attempts(attempts)}`}
        </small>
      </Choice>
    )
  })
}
