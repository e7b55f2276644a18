import type { SnakeBridge } from '../shared/bridge'
import type { Command } from '../shared/commands'

declare global {
  interface Window {
    snake: SnakeBridge
  }
}

export const send = (command: Command): void => window.snake.send(command)
