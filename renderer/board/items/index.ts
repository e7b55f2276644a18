import type { BoardView } from '../../../shared/play/board-view'
import type { Item } from '../../../shared/rules/items'
import type { Motion } from '../motion'
import type { Sprite } from '../sprite'
import { arrowArt } from './arrow'
import type { ItemArt } from './art'
import { burrArt } from './burr'
import { echoArt, footprintArt } from './echo'
import { exitArt } from './exit'
import { brambleArt, entranceArt, seedlingArt, truffleArt } from './expedition'
import { gemArt } from './gem'
import { hazardArt } from './hazard'
import { huskArt } from './husk'
import { iceArt } from './ice'
import { cageArt, crateArt, keyArt, markArt, padArt } from './locks'
import { mouseArt } from './mouse'
import { numeralArt } from './numeral'
import { poisonArt } from './poison'
import { portalArt } from './portal'
import { powerUpArt } from './power-up'
import { beatArt, prowlerArt } from './prowler'
import { shellArt } from './shell'
import { starArt } from './star'
import { wallArt } from './wall'

const ART: { [Kind in Item as Kind['kind']]: ItemArt<Kind> } = {
  arrow: arrowArt,
  beat: beatArt,
  // A boss is drawn whole, by `bosses/`.
  boss: () => [],
  bramble: brambleArt,
  burr: burrArt,
  cage: cageArt,
  crate: crateArt,
  echo: echoArt,
  entrance: entranceArt,
  exit: exitArt,
  footprint: footprintArt,
  gem: gemArt,
  hazard: hazardArt,
  husk: huskArt,
  ice: iceArt,
  key: keyArt,
  mark: markArt,
  mouse: mouseArt,
  numeral: numeralArt,
  pad: padArt,
  poison: poisonArt,
  portal: portalArt,
  powerUp: powerUpArt,
  prowler: prowlerArt,
  seedling: seedlingArt,
  shell: shellArt,
  star: starArt,
  truffle: truffleArt,
  wall: wallArt,
}

export const itemSprites = (item: Item, view: BoardView, motion: Motion): Sprite[] =>
  (ART[item.kind] as ItemArt<Item>)(item, view, motion)
