import { useLayoutEffect, useRef } from 'preact/hooks'
import { canRewind } from '../../../shared/contract/view'
import { RESUME_WAIT_MS } from '../../../shared/play/game-loop'
import { isVersus } from '../../../shared/rules/game'
import { Button, CommandButton } from '../../widgets/buttons'
import { Hint, WithKeys } from '../../widgets/with-keys'
import { send } from '../../state/bridge'
import { useApp, useMessages, useStore } from '../../state/use-app'
import { Logo } from '../home/logo'
import { TileArt } from '../home/tile-art'
import { NewTwists } from './new-twists'
import { promptTop, titleTop } from './prompt-place'
import { promptWords, type PromptWords } from './prompt-words'
import { StageCard } from './stage-card'

/** Says on the board what to do next. On Home it comes with the logo. */
export function Prompt() {
  const store = useStore()
  const words = useApp(promptWords)
  const { isHome, isInMiddle, isStage, isDaily } = useApp(({ view }) => ({
    isHome: view.isHome,
    isStage: view.stage !== undefined,
    isDaily: view.daily !== undefined,
    // Rivals start round the edges, with their name tags beside them.
    isInMiddle: isVersus(view) && view.phase === 'ready' && !view.isHome,
    // Another board may need another place.
    board: words && `${view.id} ${view.steps}`,
  }))
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const prompt = element.current
    if (prompt)
      prompt.style.top = isInMiddle
        ? ''
        : `${(isHome && store.getState().view.steps === 0 ? titleTop : promptTop)(store.getState().view, prompt.getBoundingClientRect())}px`
  })
  if (!words) return null
  const { title, score, isRecord, detail, hint, remark, buttons, isCountingDown } = words
  return (
    <div
      ref={element}
      class={isInMiddle ? 'prompt middle' : isHome ? `prompt home ${store.getState().view.phase}` : 'prompt'}
    >
      {isHome && <Logo />}
      <div class="card">
        {title && <strong>{title}</strong>}
        {score !== undefined && (
          <b class={isRecord ? 'final-score record' : 'final-score'}>
            {isRecord && <TileArt tile="records" day="" />}
            {score}
          </b>
        )}
        {detail && <p class={isStage ? 'detail name' : 'detail'}>{detail}</p>}
        {!isInMiddle && !isStage && !isDaily && <NewTwists />}
        {hint && (
          <p class="hint">
            <Hint text={hint} />
          </p>
        )}
        {buttons === 'stage' ? <StageCard /> : buttons && <NextSteps set={buttons} />}
        {remark && (
          <p class="remark">
            <WithKeys text={remark} />
          </p>
        )}
        {isCountingDown && <div class="countdown" style={{ animationDuration: `${RESUME_WAIT_MS}ms` }} />}
      </div>
    </div>
  )
}

function NextSteps({ set }: { set: PromptWords['buttons'] }) {
  const t = useMessages()
  const rewind = useApp(({ view }) => canRewind(view)) && <CommandButton name="rewind" icon="rewind" />
  const home = <CommandButton name="home" icon="home" />
  return (
    <div class="next-steps">
      {set === 'paused' && (
        <>
          <CommandButton name="pause" class="primary" icon="play" label={t.buttons.resume} />
          <CommandButton name="restart" icon="restart" />
          {rewind}
          {home}
        </>
      )}
      {set === 'over' && (
        <>
          <CommandButton name="restart" class="primary" icon="restart" label={t.dialog.playAgain} />
          <CommandButton name="watch" icon="watch" label={t.records.watch} />
          {rewind}
          {home}
        </>
      )}
      {set === 'replayOver' && (
        <>
          <CommandButton name="pause" class="primary" icon="restart" label={t.replay.again} />
          <Button label={t.replay.close} keys="Escape" onClick={() => send({ type: 'closeReplay' })} />
        </>
      )}
    </div>
  )
}
