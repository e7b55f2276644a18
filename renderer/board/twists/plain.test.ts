import { expect, test } from 'vitest'
import { viewBoard } from '../../../shared/play/view'
import { createGame } from '../../../shared/rules/create-game'
import { Tile } from '../../../shared/rules/game'
import { DEFAULT_SETUP } from '../../../shared/rules/setup'
import { lookOf } from '.'

test('a twist that has no look of its own still shows all that it puts on the board', () => {
  const items = [Tile.pickup, Tile.wall, Tile.fixture].map((tile, cell) => ({ twist: 'new', cell, tile, value: 0 }))
  const sprites = lookOf('new' as never).spritesOf!(items, viewBoard(createGame(DEFAULT_SETUP)))
  expect(sprites.map(({ key }) => key)).toEqual(['pickup 0', 'walls 1', 'walls 2'])
})
