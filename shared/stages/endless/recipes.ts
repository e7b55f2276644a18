// What an endless puzzle is made of. Search decides where each thing goes.
import type { Scenery } from '../../rules/stage-format/stage'
import type { TwistName } from '../../rules/twists'

export interface Recipe {
  scenery: Scenery
  /** The rows that the things are strewn over. */
  ground: string
  /** The marks that the puzzle is about. It is dropped if one kind of them turns out to make no difference. */
  theme: string
  /** Other marks, which may be tidied away. */
  rest: string
  twists?: TwistName[]
  /** It reaches a great depth with little work. */
  isQuick?: true
}

const FIELD = '....... ....... ....... ....... .......'
const YARD = '...... ...... ...... ...... ......'
const POND = '....... .~~~~~. .~~~~~. .~~~~~. .......'
const LEDGES = '....... ....... ....... ....... ....... .##.##.'

export const RECIPES: Recipe[] = [
  { scenery: 'orchard', ground: FIELD, theme: '', rest: '****X########' },
  { scenery: 'orchard', ground: FIELD, theme: '123', rest: 'X########' },
  { scenery: 'orchard', ground: YARD, theme: 'p', rest: '****X######' },
  { scenery: 'shore', ground: FIELD, theme: 'kK', rest: '**X########' },
  { scenery: 'shore', ground: YARD, theme: 'nw', rest: '*X#####' },
  { scenery: 'sky', ground: FIELD, theme: 'ES', rest: '***X######', isQuick: true },
  { scenery: 'sky', ground: FIELD, theme: '@@', rest: '***X########' },
  { scenery: 'farm', ground: YARD, theme: '=xH', rest: '*X######' },
  { scenery: 'farm', ground: YARD, theme: '=', rest: '**X#######' },
  { scenery: 'glacier', ground: POND, theme: '', rest: '***X###' },
  { scenery: 'cavern', ground: YARD, theme: '', rest: '***X#######', twists: ['reverse'], isQuick: true },
  { scenery: 'orchard', ground: LEDGES, theme: '', rest: '***X####t', twists: ['gravity'], isQuick: true },
  { scenery: 'shore', ground: LEDGES, theme: 't', rest: '**X#####', twists: ['gravity'], isQuick: true },
  { scenery: 'cavern', ground: LEDGES, theme: '=', rest: '*X#####', twists: ['gravity'], isQuick: true },
]
