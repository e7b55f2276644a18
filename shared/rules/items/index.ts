import { arrow, type Arrow } from './arrow'
import { burr, type Burr } from './burr'
import { cage, key, type Cage, type Key } from './cage'
import { crate, mark, pad, type Crate, type Mark, type Pad } from './crate'
import { echo, footprint, type Echo, type Footprint } from './echo'
import { exit, type Exit } from './exit'
import { gem, type Gem } from './gem'
import { husk, type Husk } from './husk'
import { ice, type Ice } from './ice'
import type { ItemRule } from './item'
import { mouse, type Mouse } from './mouse'
import { numeral, type Numeral } from './numeral'
import { poison, type Poison } from './poison'
import { portal, type Portal } from './portal'
import { powerUp, type PowerUp } from './power-up'
import { beat, prowler, type Beat, type Prowler } from './prowler'
import { shell, type Shell } from './shell'
import { star, type Star } from './star'
import { wall, type Wall } from './wall'

const ITEM_RULES = {
  arrow,
  beat,
  burr,
  cage,
  crate,
  echo,
  exit,
  footprint,
  gem,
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
  shell,
  star,
  wall,
}

export type Item =
  | Arrow
  | Beat
  | Burr
  | Cage
  | Crate
  | Echo
  | Exit
  | Footprint
  | Gem
  | Husk
  | Ice
  | Key
  | Mark
  | Mouse
  | Numeral
  | Pad
  | Poison
  | Portal
  | PowerUp
  | Prowler
  | Shell
  | Star
  | Wall

export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>

export const ruleOf = (item: Item): ItemRule<Item> => ITEM_RULES[item.kind]
