import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { beaconAt, warningAt, type Cues } from '../../../../shared/controls/cues'
import { ARROWS, meaningOf } from '../../../../shared/controls/keys'
import { ACCESS_MESSAGES } from '../../../../shared/messages/access'
import { WARNING_STEPS } from '../../../../shared/play/presses'
import { DIRECTIONS, OFFSET, type Direction } from '../../../../shared/rules/board'
import { DEFAULT_SETUP, type Setup } from '../../../../shared/rules/setup'
import { NUDGE } from '../../../input/spatial-focus'
import { changeSettings, send } from '../../../state/bridge'
import { useApp, useStore } from '../../../state/use-app'
import { AppleArt, SnakeArt } from '../../../widgets/art'
import { Button, IconButton } from '../../../widgets/buttons'
import { ARROW_ICONS } from '../../../widgets/icon'
import { Spoken, useUtterance } from '../../../widgets/spoken'
import { WithKeys } from '../../../widgets/with-keys'

interface Exercise {
  text: Direction | 'level' | 'guess' | 'warning'
  /** The food lies that way, so many cells off, and it takes `presses` of that arrow to get there. */
  way: Direction
  presses?: number
}

const EXERCISES: Exercise[] = [
  ...(['left', 'right', 'up', 'down'] as const).map((way) => ({ text: way, way })),
  { text: 'level', way: 'right', presses: 4 },
  ...(['down', 'left', 'up'] as const).map((way): Exercise => ({ text: 'guess', way })),
  { text: 'warning', way: 'right' },
]

const CELLS_A_PRESS = 3
/** The sounds are kept up by a step so often, in ms. */
const STEP_MS = 700
const SLOW_GAME: Partial<Setup> = { ...DEFAULT_SETUP, seed: undefined, rules: 'wrap', width: 10, height: 10, level: 1 }

/** Teaches the guiding sounds one at a time. Each is answered with an arrow. */
export function SoundPractice({ onEnd }: { onEnd: () => void }) {
  const store = useStore()
  const { language, t } = useApp(({ language, t }) => ({ language, t }))
  const words = ACCESS_MESSAGES[language].practice
  const [{ index, pressed, isWrong }, setPlace] = useState({ index: 0, pressed: 0, isWrong: false })
  const exercise = EXERCISES.at(index)
  const text = exercise ? words[exercise.text] : words.done
  const cellsLeft = CELLS_A_PRESS * ((exercise?.presses ?? 1) - pressed)
  const [utterance, say] = useUtterance()
  const area = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () => (area.current ?? document.querySelector<HTMLElement>('.sound-practice .primary'))!.focus(),
    [!exercise],
  )
  useEffect(() => say([text]), [index])

  useEffect(() => {
    if (!exercise) return undefined
    let steps = 0
    function step(): void {
      const { x, y } = OFFSET[exercise!.way]
      const sounds: Omit<Cues, 'step'> =
        exercise!.text === 'warning'
          ? { warning: warningAt(WARNING_STEPS - 1 - (steps % WARNING_STEPS)) }
          : { beacon: beaconAt(x * cellsLeft, y * cellsLeft) }
      store.setState({ practiceCues: { ...sounds, step: `${index} ${pressed} ${steps++}` } })
    }
    step()
    const timer = setInterval(step, STEP_MS)
    return () => {
      clearInterval(timer)
      store.setState({ practiceCues: undefined })
    }
  }, [index, pressed])

  function answer(way: Direction): void {
    if (!exercise) return
    const isRight = exercise.text === 'warning' ? OFFSET[way].y !== 0 : way === exercise.way
    if (!isRight) say([words.wrong, text])
    if (isRight && cellsLeft === CELLS_A_PRESS) setPlace({ index: index + 1, pressed: 0, isWrong: false })
    else setPlace({ index, pressed: pressed + Number(isRight), isWrong: !isRight })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = DIRECTIONS.find((direction) => ARROWS[direction] === meaningOf(event))
    if (!way) return
    event.stopPropagation()
    if (!event.repeat) answer(way)
  }

  useEffect(() => {
    const listening = new AbortController()
    function onNudge(event: Event): void {
      event.preventDefault()
      answer((event as CustomEvent<Direction>).detail)
    }
    area.current?.addEventListener(NUDGE, onNudge, listening)
    return () => listening.abort()
  })

  function play(): void {
    changeSettings({ soundCues: true })
    send({ type: 'newGame', setup: SLOW_GAME })
  }

  return (
    <div class="sound-practice">
      <progress aria-hidden="true" max={EXERCISES.length} value={index} />
      <p aria-hidden="true">
        {isWrong && <b>{words.wrong} </b>}
        <WithKeys text={text} />
      </p>
      <Spoken {...utterance} />
      {exercise ? (
        <div
          ref={area}
          role="application"
          aria-label={ACCESS_MESSAGES[language].panel.practise}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <Picture exercise={exercise} cells={cellsLeft} />
          {DIRECTIONS.map((way) => (
            <IconButton
              icon={ARROW_ICONS[way]}
              class={`icon-only ${way}`}
              label={t.actions[way]}
              repeats
              onClick={() => answer(way)}
            />
          ))}
        </div>
      ) : (
        <Button class="primary" icon="play" label={words.play} onClick={play} />
      )}
      <Button label={words.leave} onClick={onEnd} />
    </div>
  )
}

function Picture({ exercise: { text, way }, cells }: { exercise: Exercise; cells: number }) {
  const reach = 28 + 7 * cells
  return (
    <svg viewBox="-130 -70 260 140" aria-hidden="true">
      <SnakeArt path="M-26 22H-14Q-4 22-12 8T0 0" head={[2, 0, 0]} colour="#14a079" />
      {text === 'warning' && <path d="M48-60h14V60H48z" fill="var(--frame)" stroke="#17302a" stroke-width="1.5" />}
      {text !== 'warning' && text !== 'guess' && <AppleArt x={OFFSET[way].x * reach} y={OFFSET[way].y * reach} />}
    </svg>
  )
}
