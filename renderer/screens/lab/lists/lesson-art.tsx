import type { ComponentChildren } from 'preact'
import type { LessonId } from '../../../../shared/lab/bot'
import { AppleArt, SnakeArt, StarArt } from '../../../widgets/art'

const OURS = '#ffc93c'
const INK = { stroke: '#17302a', 'stroke-width': 1.6, 'stroke-linejoin': 'round' } as const

const Trail = ({ path }: { path: string }) => (
  <path d={path} fill="none" stroke="#17302a" stroke-width="3" stroke-dasharray="0 7" stroke-linecap="round" />
)

const Hedge = ({ path }: { path: string }) => <path d={path} fill="#4a9444" {...INK} />

/** Each is drawn on 84 × 84. */
const PICTURES: Record<LessonId, () => ComponentChildren> = {
  border: () => (
    <>
      <Trail path="M68 17V68H17" />
      <SnakeArt path="M17 58V17H46" head={[49, 17, 0]} colour={OURS} />
    </>
  ),
  food: () => (
    <>
      <Trail path="M46 62H62V38" />
      <SnakeArt path="M16 30V62H28" head={[31, 62, 0]} colour={OURS} />
      <AppleArt x={62} y={26} scale={1.3} />
    </>
  ),
  alive: () => (
    <>
      <Hedge path="M62 12h12v60H62z" />
      <SnakeArt path="M14 68H46V50H20V32H44V26" head={[45, 23, -80]} colour={OURS} />
    </>
  ),
  maze: () => (
    <>
      <Hedge path="M27 32h9v44h-9zM52 8h9v44h-9z" />
      <Trail path="M16 24V20H44V64H66" />
      <SnakeArt path="M15 72V46" head={[15, 43, -90]} colour={OURS} />
      <AppleArt x={71} y={62} />
    </>
  ),
  room: () => (
    <>
      <AppleArt x={36} y={44} />
      <SnakeArt path="M50 66H15V22H58V42H62" head={[65, 43, 20]} colour={OURS} />
    </>
  ),
  fill: () => <SnakeArt path="M16 69H68V52H16V35H68V17H32" head={[29, 17, 180]} colour={OURS} girth={12} />,
  medium: () => (
    <>
      <SnakeArt path="M14 70V24H24" head={[27, 24, 10]} colour={OURS} />
      <SnakeArt path="M70 16V62H60" head={[57, 62, 190]} colour="#6f8cf5" />
      <AppleArt x={43} y={43} scale={0.9} />
    </>
  ),
  strong: () => (
    <>
      <SnakeArt path="M30 71H14V48H22" head={[24, 47, -15]} colour={OURS} />
      <SnakeArt path="M46 70H69V44H62" head={[60, 43, 195]} colour="#c069dc" girth={13} />
      <StarArt x={42} y={19} scale={1.3} />
    </>
  ),
}

export const LessonArt = ({ lesson }: { lesson: LessonId }) => (
  <svg class="lesson-art" viewBox="0 0 84 84" aria-hidden="true">
    {PICTURES[lesson]()}
  </svg>
)
