import { rivalsAmong, type Bot } from '../lab/bot'
import { SeatedBot } from '../lab/seated-bot'
import type { Game } from '../rules/game'
import { nameOfPlayer } from '../wording/names'
import type { Platform } from './platform'

/** By seat, a pilot for each of the player's own bots in that game. `bots` is asked later, since a launch reads them after the game. */
export const seatBots = (game: Game, bots: () => readonly Bot[], platform: Platform): (SeatedBot | undefined)[] =>
  game.setup.players.map((kind, seat) =>
    kind !== 'own'
      ? undefined
      : new SeatedBot(game, seat, {
          source: () => rivalsAmong(bots()).find(({ id }) => id === game.setup.seats.at(seat)?.bot?.id)?.source,
          createSandbox: platform.createSandbox,
          tell: (type) => platform.tell({ type, name: nameOfPlayer(game.setup, seat, platform.messages()) }),
        }),
  )
