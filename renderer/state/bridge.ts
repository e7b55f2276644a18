import type { SnakeBridge } from '../../shared/contract/bridge'
import type { Command } from '../../shared/contract/commands'
import type { Preferences } from '../../shared/formats/settings'

declare global {
  interface Window {
    snake: SnakeBridge
  }
}

export const send = (command: Command): void => window.snake.send(command)

export const changeSettings = (settings: Partial<Preferences>): void => send({ type: 'changeSettings', settings })
