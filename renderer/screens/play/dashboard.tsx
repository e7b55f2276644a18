import { isSteering, isWaitingSnake } from '../../../shared/contract/view'
import { useApp, useMessages } from '../../state/use-app'
import { CommandButton } from '../../widgets/buttons'
import { pageOf } from '../modes'
import { WaitingControls } from '../modes/free-controls'
import { Card, cardOf } from './card'
import { Legend } from './legend'

/** Beside the board in a game or a replay: how it stands on the left, and its rules and the way out on the right. */
export function Dashboard() {
  const t = useMessages()
  const { Scores, Advice, Controls, Exit, hasButtons } = useApp((state) => {
    const { Scores, Advice, Exit, ...page } = pageOf(state.view)
    const Controls = isWaitingSnake(state.view) && state.view.phase === 'paused' ? WaitingControls : page.Controls
    // No button is offered twice, and none while the dialog is on its way.
    return { Scores, Advice, Controls, Exit, hasButtons: !cardOf(state)?.Buttons && !state.desktop.dialog }
  })
  const isMoving = useApp(({ view }) => isSteering(view))
  const card = useApp(cardOf)
  return (
    <>
      <section class="side left" aria-label={t.regions.standing}>
        <div class="scoreboard">
          <Heading />
          <Scores />
        </div>
        {Advice && <Advice />}
        {card?.place === 'left' && <Card {...card} />}
        <div class="controls">{hasButtons && <Controls />}</div>
      </section>
      <section class="side right" aria-label={t.regions.rules}>
        {isMoving ? (
          <div class="exits">
            <CommandButton name="pause" icon="pause" label={t.buttons.pause} />
          </div>
        ) : (
          hasButtons && (
            <div class="exits">
              <Exit />
            </div>
          )
        )}
        {card?.place === 'right' ? <Card {...card} /> : <Legend />}
      </section>
    </>
  )
}

function Heading() {
  const { title, kind, isName } = useApp((state) => pageOf(state.view).heading(state))
  return (
    <header class="heading">
      <h2>
        <bdi class={isName ? 'name' : undefined}>{title}</bdi>
      </h2>
      <p>{kind}</p>
    </header>
  )
}
