// The board's thread. Its first message is the canvas, and every later one is a patch of its state. It answers once, when it has drawn.
import { applyPatch, type Patch } from '../../shared/contract/patch'
import { animateBoard } from './animate'
import type { BoardState } from './board-state'

onmessage = ({ data: canvas }: MessageEvent<OffscreenCanvas>) => {
  const follow = animateBoard(canvas)
  let state: BoardState
  onmessage = ({ data: patch }: MessageEvent<Patch>) => follow((state = applyPatch(state, patch)))
  addEventListener('message', () => requestAnimationFrame(() => postMessage('drawn')), { once: true })
}
