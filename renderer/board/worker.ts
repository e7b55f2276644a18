// The board's thread. Its first message is the canvas, and every later one is a `BoardState`. It answers once, when it has drawn.
import { animateBoard } from './animate'
import type { BoardState } from './board-state'

onmessage = ({ data: canvas }: MessageEvent<OffscreenCanvas>) => {
  const follow = animateBoard(canvas)
  onmessage = ({ data: state }: MessageEvent<BoardState>) => follow(state)
  addEventListener('message', () => requestAnimationFrame(() => postMessage('drawn')), { once: true })
}
