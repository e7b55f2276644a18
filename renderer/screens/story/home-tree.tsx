import { filled, stroked, type Drawing } from '../../board/drawing'
import { foliage, shadow } from '../landscapes/nature'
import { Outdoors, Put } from '../landscapes/parts'
import { usePlayerLook } from './cast'
import { Backdrop } from './shot'

/** Where the golden apple hangs, and the ground that the snake stands on. */
export const TWIG = { x: 528, y: 352 }
export const GROUND = 572

const TRUNK: Drawing = [
  filled(
    'M-52 0Q-22-20-24-120-26-190-70-212-140-236-214-222-222-228-212-234-130-256-60-240-30-226-16-210L-24-300H36Q22-160 30-80 34-20 62 0z',
    '#8a5a32',
  ),
  filled('M14-300H36Q22-160 30-80 34-20 62 0H24Q4-120 14-300z', '#6c4324'),
  stroked('M-6-60q-4-40 0-70M-18-22l6-20M-202-226q-8 14-4 30', '#6c4324', 4),
]

/** The orchard with the snake's own tree in front, which bears the player's food. */
export function HomeTree() {
  const { food } = usePlayerLook()
  return (
    <>
      <Backdrop place="orchard" />
      <Outdoors>
        <Put drawing={[shadow(110), ...TRUNK]} at={[[734, 546]]} />
        <Put
          drawing={foliage('#4c9438')}
          at={[
            [836, 256, 1.7],
            [756, 176, 2],
          ]}
        />
        <Put
          drawing={foliage('#6cb440')}
          at={[
            [676, 244, 1.45],
            [776, 262, 1.3],
            [566, 300, 0.42],
          ]}
        />
        <Put
          drawing={food}
          at={[
            [650, 250, 1.7, -8],
            [716, 160, 1.7, 6],
            [800, 170, 1.7],
            [770, 268, 1.7, -6],
            [872, 262, 1.7, 9],
          ]}
        />
      </Outdoors>
    </>
  )
}
