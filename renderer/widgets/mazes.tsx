import { hasMedal } from '../../shared/records/medals'
import { columnOf, rowOf } from '../../shared/rules/board'
import { MAZES, type MazeName } from '../../shared/rules/mazes'
import { MEDALS, sizeOf, wallsOf } from '../../shared/rules/mazes/maze'
import { useApp } from '../state/use-app'
import { MedalArt } from './art'

export function MazePlan({ maze }: { maze: MazeName }) {
  const { rows } = MAZES[maze]
  const size = sizeOf(rows)
  const walls = wallsOf(rows).map((cell) => `M${columnOf(size, cell)} ${rowOf(size, cell)}h1v1h-1z`)
  return (
    <svg class="plan" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      <path d={walls.join('')} />
    </svg>
  )
}

export function Medals({ maze, withLengths }: { maze: MazeName; withLengths?: boolean }) {
  const { records, t } = useApp(({ records, t }) => ({ records, t }))
  return (
    <span class={withLengths ? 'medals with-lengths' : 'medals'}>
      {MEDALS.map((medal) => {
        const isWon = hasMedal(records, maze, medal)
        return (
          <span>
            <MedalArt
              medal={medal}
              isWon={isWon}
              label={isWon ? t.medals[medal] : withLengths ? t.medalNames[medal] : undefined}
            />
            {withLengths && MAZES[maze].medals[medal]}
          </span>
        )
      })}
    </span>
  )
}
