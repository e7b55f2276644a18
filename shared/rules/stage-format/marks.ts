// What each character in a stage's rows stands for. They are part of the replay format and of share codes.
import { DIRECTIONS, type Cell, type Direction } from '../board'
import type { Item } from '../items'
import { TWIST_NAMES, type TwistName } from '../twists'
import { RIVAL_NAMES, RIVALS } from './named-rivals'
import type { Stage } from './stage'

type Unplaced<Some = Item> = Some extends Item ? Omit<Some, 'cell'> : never

interface Mark {
  hasFood?: true
  item?: Unplaced
  /** The twist that the item belongs to. */
  twist?: TwistName
}

export const FLOOR = '.'
export const WALL = '#'
export const FOOD = '*'
export const PLAYER = 'A'
export const EXIT = 'X'
export const PROWLER = '!'
export const BEAT = ':'
/** One mark for each pair of portals. */
export const PORTALS = ['@', '&']
/** Each segment of a body points to the one before it. */
export const BODY: Record<Direction, string> = { up: '^', right: '>', down: 'v', left: '<' }
export const HEADS = [PLAYER, ...RIVAL_NAMES.map((name) => RIVALS[name].mark)]

/** The step at which a star or a husk that is drawn on a stage goes. */
const DRAWN_LIFETIME = 40

const byWay = (marks: string, markOf: (way: Direction) => Mark) =>
  Object.fromEntries(DIRECTIONS.map((way, index) => [marks[index], markOf(way)]))

const cages = (gate: string, caged: string, lock: number, twist: TwistName): Record<string, Mark> => ({
  [gate]: { item: { kind: 'cage', lock }, twist },
  [caged]: { item: { kind: 'cage', lock }, twist, hasFood: true },
})

export const MARKS: Record<string, Mark | undefined> = {
  ...Object.fromEntries([FLOOR, WALL, EXIT, ...HEADS, ...Object.values(BODY)].map((mark) => [mark, {}])),
  ...Object.fromEntries(PORTALS.map((mark) => [mark, { twist: 'portals' }])),
  [PROWLER]: { twist: 'prowlers' },
  [BEAT]: { twist: 'prowlers' },
  [FOOD]: { hasFood: true },
  $: { item: { kind: 'gem' } },
  '%': { item: { kind: 'wall', since: -Infinity } },
  t: { item: { kind: 'bramble', since: -Infinity } },
  p: { item: { kind: 'poison' }, twist: 'poison' },
  k: { item: { kind: 'key', lock: 0 }, twist: 'keys' },
  ...cages('K', 'F', 0, 'keys'),
  j: { item: { kind: 'key', lock: 1 }, twist: 'keys' },
  ...cages('J', 'G', 1, 'keys'),
  '=': { item: { kind: 'crate', lock: 2 }, twist: 'crates' },
  x: { item: { kind: 'mark', lock: 2 }, twist: 'crates' },
  ...cages('L', 'H', 2, 'crates'),
  '~': { item: { kind: 'ice' }, twist: 'ice' },
  '+': { item: { kind: 'ice' }, twist: 'ice', hasFood: true },
  ...byWay('NESW', (way) => ({ item: { kind: 'arrow', way }, twist: 'arrows' })),
  ...byWay('nesw', (side) => ({ item: { kind: 'shell', open: [side] }, twist: 'shells', hasFood: true })),
  ...Object.fromEntries(
    [...'123456789'].map((digit) => [
      digit,
      { item: { kind: 'numeral', number: Number(digit) }, twist: 'order', hasFood: true },
    ]),
  ),
  m: { item: { kind: 'mouse' }, twist: 'mice', hasFood: true },
  o: { item: { kind: 'burr' }, twist: 'lasso', hasFood: true },
  b: { item: { kind: 'star', until: DRAWN_LIFETIME }, twist: 'bonus' },
  z: { item: { kind: 'husk', until: DRAWN_LIFETIME, links: [] }, twist: 'moult' },
  h: { item: { kind: 'powerUp', power: 'shield' }, twist: 'power-ups' },
  u: { item: { kind: 'powerUp', power: 'magnet' }, twist: 'power-ups' },
  y: { item: { kind: 'powerUp', power: 'scissors' }, twist: 'power-ups' },
}

export const cellsMarked = (rows: string[], wanted: string): Cell[] =>
  [...rows.join('')].flatMap((mark, cell) => (mark === wanted ? [cell] : []))

/** The stage's twists, and the twists that its drawn items belong to. */
export function twistsShownBy({ rows, twists }: Stage): TwistName[] {
  const shown = new Set([...twists, ...[...rows.join('')].map((mark) => MARKS[mark]?.twist)])
  return TWIST_NAMES.filter((name) => shown.has(name))
}

/** The lock, and so the colour, of the first key, cage or crate of that twist on a stage. */
export function lockDrawnFor({ rows }: Stage, twist: TwistName): number | undefined {
  const item = [...rows.join('')].map((mark) => MARKS[mark]).find((mark) => mark?.twist === twist)?.item
  return item && 'lock' in item ? item.lock : undefined
}

/** A stage's limit for `itemsDrawn`. */
export const MOST_ITEMS = 300

/** Foods and items, but for bare ice and prowlers' paths, which cost a step nothing. */
export const itemsDrawn = (rows: string[]): number =>
  [...rows.join('')].filter((mark) => mark === PROWLER || (mark !== '~' && (MARKS[mark]?.item ?? MARKS[mark]?.hasFood)))
    .length

export const foodsDrawn = (rows: string[]): number => [...rows.join('')].filter((mark) => MARKS[mark]?.hasFood).length
