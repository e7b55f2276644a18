import type { SnakeBridge } from '../../shared/contract/bridge'
import type { Command } from '../../shared/contract/commands'

declare global {
  interface Window {
    snake: SnakeBridge
  }
}

export const send = (command: Command): void => window.snake.send(command)
