import { useId } from 'preact/hooks'
import { blend, mix } from '../../board/brush'
import { INK, type Drawing } from '../../board/drawing'
import { Drawn } from '../../widgets/drawn'
import type { Pose } from './pose'

/** The width of a puppet's outline. */
export const LINE = 3.2

/** A head that faces right, three quarters on, about its centre. */
export function PuppetHead({ pose, colour, hat }: { pose: Pose; colour: string; hat?: Drawing }) {
  const { cheeks, stare, hatLift, hatTilt } = pose
  const jaw = 28 + 30 * Math.max(0, pose.gape) + 3 * cheeks
  const [back, front] = [-35 - 6 * cheeks, 47 + 5 * cheeks]
  const skull = `M${back} 4C${back} -18 -18 -27 3 -26C24 -25 ${front} -17 ${front} 3C${front} ${jaw - 8} 28 ${jaw} 6 ${jaw}C-16 ${jaw} ${back} ${jaw - 8} ${back} 4z`
  return (
    <>
      <path d={skull} fill={colour} stroke={INK} stroke-width={LINE} />
      <path d="M-28-4q1-8 6-12" fill="none" stroke="#ffffff80" stroke-width="3.5" />
      <ellipse cx="-19" cy="10" rx={7 + 5 * cheeks} ry={4.5 + 4 * cheeks} fill="#ff94a2" />
      <path d="M33-3v1.5M40-4v1.5" stroke={INK} stroke-width="2.4" />
      <Mouth {...pose} />
      {hat && (
        <g transform={`translate(2 ${-38 - hatLift - 18 * (stare - 1)}) rotate(${hatTilt - 6}) scale(-1 1)`}>
          <Drawn drawing={hat.map((shape) => ({ ...shape, width: 0.7 * (shape.width ?? 0) }))} scale={3.4} />
        </g>
      )}
      <Eye x={21} radius={13} side={1} pose={pose} colour={colour} />
      <Eye x={-5} radius={15} side={-1} pose={pose} colour={colour} />
    </>
  )
}

function Mouth({ smile, gape, tongue, cheeks }: Pose) {
  const inside = useId()
  const [left, right] = [mix(-6, 6, Math.max(cheeks, -smile, 0)), mix(38, 33, Math.max(0, -smile))]
  const [corner, middle] = [12 - 5 * smile, 12 + 9 * smile * (1 - gape)]
  const lip = `M${left} ${corner}Q${(left + right) / 2} ${middle} ${right} ${corner}`
  const drop = mix(middle - 3 * smile, 64, gape)
  const opening = `${lip}C${right - 3} ${drop} ${left + 1} ${drop} ${left} ${corner}z`
  return (
    <>
      {tongue > 0.05 && (
        <path
          d={`M24 14q${16 * tongue} ${6 * tongue} ${34 * tongue} 0l7-6m-7 6l9 3`}
          fill="none"
          stroke="#f2506b"
          stroke-width="4"
        />
      )}
      {gape > 0.06 && (
        <>
          <clipPath id={inside}>
            <path d={opening} />
          </clipPath>
          <path d={opening} fill="#6b1530" />
          <g clip-path={`url(#${inside})`}>
            <ellipse cx="15" cy={0.8 * drop + 1} rx="14" ry={5 + 10 * gape} fill="#ff7d8f" />
            <path d={`M2 4h9l-4 ${10 + 7 * gape}zM23 4h9l-5 ${10 + 7 * gape}z`} fill="#fff" />
          </g>
        </>
      )}
      <path d={gape > 0.06 ? opening : lip} fill="none" stroke={INK} stroke-width="2.8" />
    </>
  )
}

function Eye({
  x,
  radius,
  side,
  pose,
  colour,
}: {
  x: number
  radius: number
  side: number
  pose: Pose
  colour: string
}) {
  const { stare, lids, frown, smile, lookX, lookY } = pose
  const [pupilX, pupilY] = [0.38 * radius * lookX, 0.38 * radius * lookY]
  const isShut = lids > 0.92
  const edge = radius * (2 * lids - 1)
  const half = Math.sqrt(Math.max(0, radius ** 2 - edge ** 2))
  return (
    <g
      transform={`translate(${x + side * 10 * (stare - 1)} ${-21 - 8 * (stare - 1)}) scale(${stare})`}
      stroke={INK}
      stroke-width="2.6"
    >
      <circle r={radius} fill={isShut ? colour : '#fff'} />
      {isShut ? (
        <path d={smile > 0.6 ? 'M-8 3q8-11 16 0' : 'M-8 1q8 9 16 0'} fill="none" stroke-width="3" />
      ) : (
        <>
          <circle cx={pupilX} cy={pupilY} r={(0.5 * radius) / stare} fill={INK} stroke="none" />
          <circle cx={pupilX - 2.2} cy={pupilY - 2.4} r="2.2" fill="#fff" stroke="none" />
          {lids > 0.04 && (
            <path
              d={`M${-half} ${edge}A${radius} ${radius} 0 ${Number(edge > 0)} 1 ${half} ${edge}z`}
              transform={`rotate(${-side * 24 * frown})`}
              fill={blend(colour, INK, 0.12)}
            />
          )}
        </>
      )}
    </g>
  )
}
