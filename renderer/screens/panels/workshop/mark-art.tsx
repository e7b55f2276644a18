import type { ComponentChildren } from 'preact'
import { BEAT, EXIT, FLOOR, MARKS, PLAYER, PORTALS, PROWLER, WALL } from '../../../../shared/rules/stage-format/marks'
import { RIVAL_NAMES, RIVALS } from '../../../../shared/rules/stage-format/named-rivals'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { RIVAL_SKINS, staged } from '../../../../shared/themes/sceneries'
import { SIDE_VIEWS } from '../../../../shared/themes/side-views'
import { cased, filled, outlined, square, type Drawing } from '../../../board/drawing'
import { sizeAmong } from '../../../board/food'
import { HATS } from '../../../board/hats'
import { ARROW_TILE } from '../../../board/items/arrow'
import { BURR } from '../../../board/items/burr'
import { OPEN_EXIT } from '../../../board/items/exit'
import { BRAMBLE } from '../../../board/items/expedition-drawings'
import { GEM } from '../../../board/items/gem'
import { HUSK } from '../../../board/items/husk'
import { cageDrawing, crateDrawing, keyDrawing, markDrawing } from '../../../board/items/locks'
import { MOUSE } from '../../../board/items/mouse'
import { TOADSTOOL } from '../../../board/items/poison'
import { portalDrawing } from '../../../board/items/portal'
import { POWER_DRAWINGS } from '../../../board/items/power-up'
import { beatDrawing, BEETLE } from '../../../board/items/prowler'
import { shellParts } from '../../../board/items/shell'
import { STAR } from '../../../board/items/star'
import { THORNS } from '../../../board/items/thorns'
import { BOULDER } from '../../../board/items/wall'
import { LANDS } from '../../../board/lands'
import { turfOf } from '../../../board/side-view/ground'
import { wallDrawing } from '../../../board/wall-shape'
import { useApp } from '../../../state/use-app'
import { SnakeArt } from '../../../widgets/art'
import { Drawn } from '../../../widgets/drawn'
import { angleToward, AsOnBoard, DigitArt, FoodArt, IceArt, PartsArt, useTheme } from '../../../widgets/thing-art'

const PLAIN: Record<string, Drawing | undefined> = {
  [FLOOR]: [outlined('M-10 3L1-8l9 9-7 7h-8z', '#ffb3c2'), outlined('M-10 3l4-4 9 9h-8z', '#ffffff')],
  [EXIT]: OPEN_EXIT.slice(1),
  [PROWLER]: BEETLE,
  [BEAT]: beatDrawing(['left', 'right']),
  '%': BOULDER,
}

function itemArt({ item, hasFood }: NonNullable<(typeof MARKS)[string]>): ComponentChildren {
  switch (item?.kind) {
    case 'cage':
      return <Drawn drawing={cageDrawing(item.lock, hasFood === true)} />
    case 'key':
    case 'crate':
    case 'mark':
      return <Drawn drawing={{ key: keyDrawing, crate: crateDrawing, mark: markDrawing }[item.kind](item.lock)} />
    case 'arrow':
      return <Drawn drawing={ARROW_TILE} angle={angleToward(item.way)} />
    case 'numeral':
      return <DigitArt digit={1} x={6} y={5} />
    case 'powerUp':
      return <Drawn drawing={POWER_DRAWINGS[item.power]} />
    case 'gem':
    case 'poison':
    case 'mouse':
      return <Drawn drawing={{ gem: GEM, poison: TOADSTOOL, mouse: MOUSE }[item.kind]} />
    case 'husk':
      return <Drawn drawing={cased('M-4 0h8', HUSK, 11)} />
    case 'bramble':
      return <BrambleArt />
    case 'star':
      return <Drawn drawing={STAR} />
    default:
      return null
  }
}

/** What a mark paints, about the origin of an `svg` in which a cell is 20 across. */
export function MarkArt({ mark, scenery = 'orchard' }: { mark: string; scenery?: Scenery }) {
  const rival = RIVAL_NAMES.find((name) => RIVALS[name].mark === mark)
  if (rival || mark === PLAYER) {
    const colour = rival ? RIVAL_SKINS[rival].head : '#14a079'
    return (
      <SnakeArt
        path={rival ? 'M0 0V2' : 'M7-7.5Q0-9 0 1'}
        head={[0, 1.5, 90]}
        colour={colour}
        girth={8.6}
        hat={rival && HATS[rival]}
      />
    )
  }
  if (mark === WALL) return <WallArt scenery={scenery} />
  if (PORTALS.includes(mark)) return <Drawn drawing={portalDrawing(PORTALS.indexOf(mark))} />
  const { item, hasFood } = MARKS[mark]!
  return (
    <AsOnBoard>
      {item?.kind === 'ice' && <IceArt />}
      {item?.kind === 'burr' && <Drawn drawing={BURR} />}
      {item?.kind === 'shell' && <PartsArt parts={shellParts(item.open)} />}
      {hasFood && item?.kind !== 'mouse' && <FoodArt scale={sizeAmong(item && item.kind !== 'ice' ? [item] : [])} />}
      <Drawn drawing={PLAIN[mark] ?? []} />
      {itemArt({ item, hasFood })}
    </AsOnBoard>
  )
}

/** Of the stage that is being edited, whose walls and brambles are then seen from the side. */
const useHasGravity = (): boolean =>
  useApp(({ view, collection }) =>
    collection.some(({ id, stage }) => id === view.editing?.id && stage.twists.includes('gravity')),
  )

function WallArt({ scenery }: { scenery: Scenery }) {
  const { isGarden, scheme, wall: colour } = staged(useTheme(), { scenery, rows: [] })
  const hasGravity = useHasGravity()
  if (!isGarden) return <Drawn drawing={[filled(square(10, 0), colour)]} />
  const [earth, cap] = SIDE_VIEWS[scenery][scheme].slice(3)
  if (hasGravity) return <Drawn drawing={[outlined(square(9.6, 4), earth), outlined(turfOf(1, -10, -10), cap)]} />
  const { wall } = LANDS[scenery]
  return (
    <>
      <Drawn drawing={wallDrawing({ width: 1, height: 1, wraps: false }, [0], wall, colour)} x={-10} y={-10} />
      <Drawn drawing={wall.trims[0]} />
    </>
  )
}

const BrambleArt = () => <Drawn drawing={useHasGravity() ? THORNS : BRAMBLE} />
