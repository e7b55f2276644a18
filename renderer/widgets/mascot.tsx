import type { Skin } from '../../shared/themes/theme'
import { blend } from '../board/brush'
import { INK } from '../board/drawing'
import { hatOf } from '../board/hats'
import { Drawn } from './drawn'

export type MascotMood = 'happy' | 'dazed' | 'asleep'

/** What is drawn on each eye, about its centre. */
const EYES: Record<MascotMood, string> = {
  happy: 'M-6 3Q0-6 6 3',
  dazed: 'M-4.5-4.5l9 9m0-9l-9 9',
  asleep: 'M-6 0Q0 7 6 0',
}

function Mouth({ mood }: { mood: MascotMood }) {
  if (mood === 'asleep') return <ellipse cy="17" rx="3" ry="2.5" fill={INK} />
  if (mood === 'dazed')
    return (
      <>
        <path d="M4 16v7a4 4 0 0 0 8 0v-7" fill="#f2506b" stroke-width="2" />
        <path d="M-14 17q5-5 9-1t9 0 10 0" fill="none" />
      </>
    )
  return (
    <>
      <path d="M-17 10Q0 15 17 10 13 25 0 25T-17 10z" fill="#6b1226" />
      <path d="M-7 23q7-7 14 0-7 2-14 0z" fill="#f2506b" stroke="none" />
      <path d="M-11 13l2 5 3-4zM11 13l-2 5-3-4z" fill="#fff" stroke="none" />
    </>
  )
}

/** A snake from the front, sitting on its coils. With `isPortrait`, only its head. */
export function Mascot({ skin, mood, isPortrait }: { skin: Skin; mood: MascotMood; isPortrait?: boolean }) {
  const hat = hatOf(skin)
  const coil = (path: string) => (
    <g fill="none">
      <path d={path} stroke-width="21" />
      <path d={path} stroke={skin.body} stroke-width="16" />
      <path d={path} stroke={skin.marking} stroke-width="5" stroke-dasharray="0 16" />
    </g>
  )
  return (
    <svg
      class={`mascot ${mood}`}
      viewBox={isPortrait ? '-44 -54 88 88' : hat ? '-69 -52 138 122' : '-62 -40 124 110'}
      aria-hidden="true"
    >
      <g stroke={INK} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
        {!isPortrait && (
          <>
            <path d="M30 65Q58 64 55 34 48 50 28 46z" fill={skin.body} />
            <path d="M-22 20h44v30h-44z" fill={skin.body} />
            {coil('M-36 50Q-38 58 0 58T36 52')}
            {coil('M-24 38Q-24 44 0 44T24 38Q22 30 4 24')}
          </>
        )}
        <g transform={`rotate(${{ happy: -6, dazed: 10, asleep: -12 }[mood]} 0 30)`}>
          <ellipse cy="7" rx="31" ry="24" fill={skin.body} />
          <path d="M-23 12h0M23 12h0" stroke="#ff9db0" stroke-width="8" />
          <Mouth mood={mood} />
          {hat && (
            <g stroke="none">
              <Drawn drawing={hat} y={-23} scale={2.3} />
            </g>
          )}
          {[-14, 14].map((x) => (
            <g transform={`translate(${x} -12)`}>
              <circle r="13" fill={mood === 'asleep' ? blend(skin.body, '#ffffff', 0.45) : '#fff'} />
              <path d={EYES[mood]} fill="none" stroke-width="3" />
            </g>
          ))}
        </g>
        {mood === 'asleep' && <path d="M34-16h8l-8 9h8M45-33h11l-11 12h11" fill="none" stroke="currentcolor" />}
        {mood === 'dazed' && (
          <path
            d="M-42-22l2 5 5 1-4 3 1 5-4-3-5 3 1-5-3-3 5-1zM44-30l2 5 5 1-4 3 1 5-4-3-5 3 1-5-3-3 5-1z"
            fill="#ffcf3f"
            stroke-width="1.5"
          />
        )}
      </g>
    </svg>
  )
}
