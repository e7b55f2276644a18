import { pointOf } from '../../../../shared/lab/game-state'
import { cellsOf, isIntoNeck } from '../../../../shared/rules/snake'
import { send } from '../../../state/bridge'
import { useMessages } from '../../../state/use-app'
import { IconButton } from '../../../widgets/buttons'
import { Prose } from '../prose'
import { useLabMessages } from '../texts'
import { describePoint } from './lab-board'
import type { Playback } from './use-playback'

/** Beside the board: where the head is at this step, and what the bot answered. */
export function Readout({ playback: { game, step, length, turn, isMistake } }: { playback: Playback }) {
  const t = useLabMessages().stepper
  const [snake] = game.snakes
  const head = cellsOf(snake).at(0)
  return (
    <div class="lab-readout">
      {turn && (
        <p>
          <small>{t.step}</small>
          <b>
            {step} <small>/ {length}</small>
          </b>
        </p>
      )}
      {head !== undefined && (
        <p>
          <small>{t.head}</small>
          <code>{describePoint(pointOf(game, head))}</code>
        </p>
      )}
      {(turn?.move ?? turn?.fault) && (
        <p class={isMistake ? 'answer wrong' : 'answer'}>
          <small>{t.answer}</small>
          {turn?.move ? <code>'{turn.move}'</code> : <b>{t.noAnswer}</b>}
          {isMistake && <strong>{t.wentWrong}</strong>}
        </p>
      )}
      {turn?.move && isIntoNeck(snake, turn.move) && <p class="hint">{t.intoNeck}</p>}
      {!turn && (
        <p class="axes">
          <svg viewBox="0 0 80 76" aria-hidden="true">
            <path d="M12 6v58h58M6 14l6-8 6 8M62 58l8 6-8 6" />
            <text x="24" y="19">
              y
            </text>
            <text x="58" y="51">
              x
            </text>
          </svg>
          <span>
            <Prose text={t.axes} />
          </span>
        </p>
      )}
    </div>
  )
}

/** The buttons stay enabled at either end, so that one that is pressed again and again keeps the focus. */
export function Stepper({ playback }: { playback: Playback }) {
  const { step, length, isPlaying, pace, seek, togglePlaying, nextPace } = playback
  const t = useLabMessages().stepper
  const { position } = useMessages().replay
  return (
    <div class="lab-stepper">
      <IconButton icon="beginning" label={t.first} onClick={() => seek(0)} />
      <IconButton icon="stepBack" label={t.back} repeats onClick={() => seek(step - 1)} />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? t.pause : t.play}
        repeats
        onClick={togglePlaying}
      />
      <IconButton icon="stepOn" label={t.forward} repeats onClick={() => seek(step + 1)} />
      <IconButton icon="ending" label={t.last} onClick={() => seek(length)} />
      <input
        type="range"
        aria-label={position}
        style={{ '--share': step / (length || 1) }}
        max={length}
        value={step}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <button class="icon-only pace" aria-label={t.pace(pace)} data-tip={t.pace(pace)} data-repeats onClick={nextPace}>
        ×{pace}
      </button>
      <IconButton icon="watch" label={t.watch} disabled={length === 0} onClick={() => send({ type: 'watchBotGame' })} />
    </div>
  )
}
