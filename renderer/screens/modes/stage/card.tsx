import { canRewind } from '../../../../shared/contract/view'
import { bossOf } from '../../../../shared/rules/bosses/boss-stage'
import { rivalsOf } from '../../../../shared/rules/stage-format/stage'
import { orderOf } from '../../../../shared/stages/endless/grades'
import { journeyStars, openWorlds } from '../../../../shared/stages/open-stages'
import { currentBest, type Progress } from '../../../../shared/stages/progress'
import { isSlowed } from '../../../../shared/stages/stars'
import { FOOD_LOOKS, SNAKE_LOOKS, STARS_FOR_LOOK } from '../../../../shared/themes/wardrobe'
import { describeBest, describeStageRace } from '../../../../shared/wording/stages'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, CommandButton } from '../../../widgets/buttons'
import { Stars } from '../../../widgets/stage-art'
import type { Prize } from '../../story/prize-picture'
import { HomeButton } from '../free-controls'
import { LeaveStage } from './controls'
import { PrizeOffer, useNewHats } from './prize'

/** The card has room for no more. Any other is in the wardrobe. */
const MOST_PRIZES = 1

/** After a click the try waits, since the pointer must first get back to the snake. */
function tryAgain({ detail: clicks }: MouseEvent): void {
  send({ type: 'playAgain' })
  if (clicks > 0) send({ type: 'pause' })
}

/** When a try is over: its stars and Next, or why it failed. */
export function StageCard({ wonTitle }: { wonTitle: string }) {
  const t = useMessages()
  const { view, progress } = useApp(({ view, progress }) => ({ view, progress }))
  const { stage, trial, outcome, stars = [], starsBefore = 0, isNewBest } = view
  const hats = useNewHats()
  if (!stage || !trial || !outcome) return null
  const back = (
    <>
      <LeaveStage />
      <HomeButton />
    </>
  )

  if (outcome.type === 'lost') {
    return (
      <>
        <strong>{t.causes[outcome.cause]}</strong>
        <div class="next-steps">
          <CommandButton name="restart" class="primary" icon="restart" label={t.stage.tryAgain} onClick={tryAgain} />
          {canRewind(view) && <CommandButton name="rewind" class="wide" icon="rewind" label={t.stage.goBack} />}
          {trial.otherLevel !== undefined && trial.otherLevel < view.level && (
            <CommandButton name="slower" class="wide" label={t.stage.trySlower} />
          )}
          {back}
        </div>
      </>
    )
  }

  if (view.assist === 'autopilot') {
    return (
      <>
        <strong>{t.autopilot.won}</strong>
        <p class="detail">{t.autopilot.noClear}</p>
        <div class="next-steps">
          <CommandButton name="restart" icon="restart" label={t.dialog.playAgain} />
          {back}
        </div>
      </>
    )
  }

  const rival = stage.goal.type === 'outEat' ? rivalsOf(stage).at(0) : bossOf(stage)
  const best = currentBest(progress, trial.id, stage)
  const feat = best && describeBest(best, stage, t)
  const count = 1 + stars.filter(({ isMet }) => isMet).length
  const race = describeStageRace(view, t)
  const before = trial.list === 'journey' ? withStars(progress, trial.id, starsBefore) : progress
  const order = orderOf(trial.id)
  const worlds = openWorlds(progress).filter((world) => !openWorlds(before).includes(world))
  return (
    <>
      <strong>{rival ? t.stage.beaten(t.rivals[rival].name) : wonTitle}</strong>
      <Stars count={count} of={1 + stars.length} />
      {feat && (
        <p class="detail">{starsBefore === 0 ? feat : (isNewBest ? t.stage.newBest : t.stage.bestSoFar)(feat)}</p>
      )}
      {race && <p class="detail">{race}</p>}
      {worlds.map(({ scenery }) => (
        <p class="detail prize">{t.stage.worldOpened(t.sceneries[scenery])}</p>
      ))}
      {[...prizesBetween(before, progress), ...hats].slice(0, MOST_PRIZES).map((prize) => (
        <PrizeOffer prize={prize} />
      ))}
      <div class="next-steps">
        {trial.list === 'workshop' ? (
          <CommandButton name="copyCode" keys={undefined} class="primary" icon="paste" disabled={isSlowed(view)} />
        ) : (
          <Button
            class="primary"
            icon="play"
            label={t.stage.next}
            keys="Enter"
            onClick={() => send({ type: 'nextStage' })}
          />
        )}
        {order?.date ? (
          <Button
            icon="paste"
            label={t.daily.copyResult}
            onClick={() => send({ type: 'copyResult', date: order.date!, ofPuzzle: true })}
          />
        ) : (
          order && <CommandButton name="copyCode" keys={undefined} icon="paste" />
        )}
        <CommandButton name="restart" icon="restart" label={t.dialog.playAgain} />
        {back}
      </div>
    </>
  )
}

/** The progress as it was when that stage had so many stars. */
const withStars = (progress: Progress, id: string, stars: number): Progress => ({
  ...progress,
  [id]: stars > 0 ? { ...progress[id]!, met: Array<boolean>(stars - 1).fill(true) } : undefined,
})

/** The looks that are open after a clear and were not before it. */
function prizesBetween(before: Progress, after: Progress): Prize[] {
  const [from, to] = [journeyStars(before), journeyStars(after)]
  const isReached = (stars = 0) => from < stars && stars <= to
  return [
    ...SNAKE_LOOKS.filter((look) => isReached(STARS_FOR_LOOK[look])).map((snakeLook) => ({ snakeLook })),
    ...FOOD_LOOKS.filter((look) => isReached(STARS_FOR_LOOK[look])).map((foodLook) => ({ foodLook })),
  ]
}
