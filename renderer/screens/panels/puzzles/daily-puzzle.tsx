import { dailyOrder, idOfOrder } from '../../../../shared/stages/endless/grades'
import { starCount } from '../../../../shared/stages/progress'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, IconButton } from '../../../widgets/buttons'
import { GradeArt } from '../../../widgets/grade-art'
import { Stars } from '../../../widgets/stage-art'

/** True if a try at such a puzzle waits on the board or on the shelf. */
export const useIsBegun = (isMeant: (id: string) => boolean): boolean =>
  useApp(
    ({ view: { trial, phase, shelf } }) =>
      (trial !== undefined && phase === 'paused' && isMeant(trial.id)) ||
      shelf.some(({ occasion }) => occasion.type === 'stage' && isMeant(occasion.id)),
  )

/** That date's puzzle, in one row. */
export function DailyPuzzle({ date }: { date: string }) {
  const t = useMessages()
  const order = dailyOrder(date)
  const id = idOfOrder(order)
  const best = useApp(({ progress }) => progress[id])
  const isBegun = useIsBegun((other) => other === id)
  return (
    <div class="daily-puzzle" role="group" aria-label={t.puzzles.daily}>
      <GradeArt grade={order.grade} />
      <p>
        <b>{t.puzzles.daily}</b>
        <small>{[t.puzzles.grades[order.grade], best && t.stage.steps(best.steps)].filter(Boolean).join(' · ')}</small>
      </p>
      {best && <Stars count={starCount(best)} />}
      {best && (
        <IconButton
          icon="paste"
          label={t.daily.copyResult}
          onClick={() => send({ type: 'copyResult', date, ofPuzzle: true })}
        />
      )}
      <Button
        icon="puzzles"
        label={isBegun ? t.shelf.continue : t.puzzles.play}
        onClick={() => send({ type: 'playDailyPuzzle', date })}
      />
    </div>
  )
}
