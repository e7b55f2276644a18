// The board's thread. Its first message is the canvas, and every later one is a cue. It answers once, when it has drawn.
import { animateBoard } from './animate'
import type { Cue } from './cue'

onmessage = ({ data: canvas }: MessageEvent<OffscreenCanvas>) => {
  const follow = animateBoard(canvas)
  onmessage = ({ data: cue }: MessageEvent<Cue>) => follow(cue)
  addEventListener('message', () => requestAnimationFrame(() => postMessage('drawn')), { once: true })
}
