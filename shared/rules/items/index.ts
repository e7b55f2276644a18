import { arrow } from './arrow'
import { boss, hazard } from './boss'
import { burr } from './burr'
import { cage, key } from './cage'
import { crate, mark, pad } from './crate'
import { echo, footprint } from './echo'
import { exit } from './exit'
import { bramble, entrance, seedling, truffle } from './expedition'
import { gem } from './gem'
import { husk } from './husk'
import { ice } from './ice'
import type { ItemRule } from './item'
import { mouse } from './mouse'
import { numeral } from './numeral'
import { poison } from './poison'
import { portal } from './portal'
import { powerUp } from './power-up'
import { beat, prowler } from './prowler'
import { shell } from './shell'
import { star } from './star'
import { wall } from './wall'

const ITEM_RULES = {
  arrow,
  beat,
  boss,
  bramble,
  burr,
  cage,
  crate,
  echo,
  entrance,
  exit,
  footprint,
  gem,
  hazard,
  husk,
  ice,
  key,
  mark,
  mouse,
  numeral,
  pad,
  poison,
  portal,
  powerUp,
  prowler,
  seedling,
  shell,
  star,
  truffle,
  wall,
}

export type Item = Parameters<(typeof ITEM_RULES)[keyof typeof ITEM_RULES]['meet']>[0]
export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>

export const ruleOf = (item: Item): ItemRule<Item> => ITEM_RULES[item.kind]
