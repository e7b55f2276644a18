import type { ComponentChildren } from 'preact'
import { DIRECTIONS, type Direction } from '../../../../shared/rules/board'
import { BEAT, EXIT, FLOOR, MARKS, PLAYER, PORTALS, PROWLER, WALL } from '../../../../shared/rules/stage-format/marks'
import { RIVAL_NAMES, RIVALS } from '../../../../shared/rules/stage-format/named-rivals'
import type { Scenery } from '../../../../shared/rules/stage-format/stage'
import { RIVAL_SKINS } from '../../../../shared/themes/sceneries'
import { cased, circle, filled, outlined, square, type Drawing } from '../../../board/drawing'
import { HATS } from '../../../board/headwear'
import { ARROW_TILE } from '../../../board/items/arrow'
import { BURR } from '../../../board/items/burr'
import { OPEN_EXIT } from '../../../board/items/exit'
import { GEM } from '../../../board/items/gem'
import { HUSK } from '../../../board/items/husk'
import { GLINT } from '../../../board/items/ice'
import { cageDrawing, crateDrawing, keyDrawing, markDrawing } from '../../../board/items/locks'
import { MOUSE } from '../../../board/items/mouse'
import { TOADSTOOL } from '../../../board/items/poison'
import { POWER_DRAWINGS } from '../../../board/items/power-up'
import { BEETLE } from '../../../board/items/prowler'
import { SHUT_SIDE } from '../../../board/items/shell'
import { LANDS } from '../../../board/lands'
import { AppleArt, SnakeArt, StarArt } from '../../../widgets/art'
import { Drawn } from '../../../widgets/drawn'
import { Whirl } from '../../../widgets/twist-art'

const APPLE = <AppleArt x={0} y={1} scale={0.9} />
const ICE: Drawing = [{ path: square(10, 2), fill: '#cdeefb', stroke: '#4a9fd0', width: 1.2 }, ...GLINT]
const PLAIN: Record<string, Drawing | undefined> = {
  [FLOOR]: [outlined('M-10 3L1-8l9 9-7 7h-8z', '#ffb3c2'), outlined('M-10 3l4-4 9 9h-8z', '#ffffff')],
  [EXIT]: OPEN_EXIT.slice(1),
  [PROWLER]: BEETLE,
  [BEAT]: [filled(circle(0, 0, 3), '#c98a55')],
  '%': [outlined('M-9 8V-1q0-8 9-8t9 8v9z', '#8e949c')],
}

function itemArt(item: NonNullable<(typeof MARKS)[string]>['item']): ComponentChildren {
  const angle = (way: Direction) => 90 * (DIRECTIONS.indexOf(way) - 1)
  switch (item?.kind) {
    case 'key':
    case 'cage':
    case 'crate':
    case 'mark':
      return (
        <Drawn
          drawing={{ key: keyDrawing, cage: cageDrawing, crate: crateDrawing, mark: markDrawing }[item.kind](item.lock)}
        />
      )
    case 'arrow':
      return <Drawn drawing={ARROW_TILE} angle={angle(item.way)} />
    case 'shell':
      return SHUT_SIDE.map((shape) =>
        DIRECTIONS.filter((side) => side !== item.open[0]).map((side) => (
          <Drawn drawing={[shape]} angle={angle(side)} scale={0.85} />
        )),
      )
    case 'numeral':
      return <Drawn drawing={cased('M-3-2l4-3V6', '#ffffff', 2)} />
    case 'powerUp':
      return <Drawn drawing={POWER_DRAWINGS[item.power]} />
    case 'gem':
    case 'poison':
    case 'mouse':
      return <Drawn drawing={{ gem: GEM, poison: TOADSTOOL, mouse: MOUSE }[item.kind]} />
    case 'husk':
      return <Drawn drawing={cased('M-4 0h8', HUSK, 11)} />
    case 'star':
      return <StarArt x={0} y={0} />
    default:
      return null
  }
}

/** What a mark paints, about the origin of an `svg` in which a cell is 20 across. */
export function MarkArt({ mark, scenery = 'orchard' }: { mark: string; scenery?: Scenery }) {
  const rival = RIVAL_NAMES.find((name) => RIVALS[name].mark === mark)
  if (rival || mark === PLAYER) {
    return (
      <>
        <SnakeArt path="M0-14V0" head={[0, 3, 90]} colour={rival ? RIVAL_SKINS[rival].head : '#14a079'} girth={10} />
        {rival && <Drawn drawing={HATS[rival]} y={3} scale={0.8} angle={90} />}
      </>
    )
  }
  if (mark === WALL)
    return (
      <Drawn
        drawing={[
          { path: square(10, 20 * LANDS[scenery].corner * 0.8), fill: 'var(--wall)' },
          ...LANDS[scenery].trims[0],
        ]}
      />
    )
  if (PORTALS.includes(mark)) return <Whirl colour={['#ad55c6', '#5673e6'][PORTALS.indexOf(mark)]} />
  const { item, hasFood } = MARKS[mark]!
  return (
    <>
      {(item?.kind === 'ice' || item?.kind === 'burr') && (
        <Drawn drawing={item.kind === 'ice' ? ICE : BURR} scale={0.95} />
      )}
      {hasFood && item?.kind !== 'mouse' && APPLE}
      <Drawn drawing={PLAIN[mark] ?? []} />
      {itemArt(item)}
    </>
  )
}
