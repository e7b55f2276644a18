import type { Preferences } from '../../../shared/formats/settings'
import { Drawn } from '../../widgets/drawn'
import { usePlayerLook } from './cast'
import { FACES, STANDING } from './pose'
import { STAR } from './props'
import { Puppet } from './puppet'

export type Prize = Pick<Preferences, 'snakeLook'> | Pick<Preferences, 'hatLook'> | Pick<Preferences, 'foodLook'>

/** The player's snake in a new skin or hat, or about to eat a new food. */
export function PrizePicture({ prize }: { prize: Prize }) {
  const look = usePlayerLook(prize)
  const isFood = 'foodLook' in prize
  const acting = isFood
    ? { ...FACES.eager, x: 150, length: 110, gape: 0.6, lookX: 1 }
    : { ...FACES.happy, x: 212, tilt: -8 }
  return (
    <svg viewBox="0 0 300 140" aria-hidden="true">
      <Drawn drawing={STAR} x={44} y={44} scale={1.5} angle={-14} />
      <Drawn drawing={STAR} x={88} y={24} scale={0.9} angle={12} />
      <Puppet {...look} pose={{ ...STANDING, y: 128, height: 80, humps: 22, tailLift: 24, ...acting }} />
      {isFood && <Drawn drawing={look.food} x={248} y={82} scale={4.2} angle={8} />}
    </svg>
  )
}
