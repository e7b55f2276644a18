import { nextMotion, pastOf, STILL } from '../../renderer/board/motion'
import { poseOf } from '../../renderer/board/pose'
import { viewBoard } from '../../shared/play/board-view'
import { OFFSET } from '../../shared/rules/board'
import { createGame } from '../../shared/rules/create-game'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { timelineOf } from './recordings'

export const STEP_MS = 200

export function viewsOf(recording) {
  const timeline = timelineOf(recording)
  const views = [viewBoard(timeline.game)]
  while (!timeline.isAtEnd) views.push((timeline.advance(), viewBoard(timeline.game)))
  return views
}

/** The views of a snake that starts at the top left and takes those ways, by their initials. A capital is a meal. */
export function walk(ways: string, length, changes = {}) {
  const setup = { ...DEFAULT_SETUP, width: 10, height: 10, ...changes }
  const first = viewBoard(createGame({ ...setup, twists: [] }))
  const track = [0]
  let meals = 0
  return [...ways].map((letter, step) => {
    const heading = Object.keys(OFFSET).find((way) => way[0] === letter.toLowerCase())!
    track.unshift(track[0] + OFFSET[heading].x + setup.width * OFFSET[heading].y)
    if (letter !== letter.toLowerCase()) meals++
    const [cells, travelled] = [track.slice(0, length + meals), step + 1]
    const snake = { ...first.snakes[0], cells, travelled, meals, heading, facing: heading, gaze: heading }
    return { ...first, setup, steps: travelled, snakes: [snake], hasHoles: setup.twists.includes('lace') }
  })
}

/** Each view with the motion that the board's worker would give it, and its snakes' poses. Every step begins at the time 0. */
export function glidesOf(views) {
  let motion = STILL
  const shown = views.map((view, step) => {
    const events = view.snakes.flatMap(({ seat, alive, meals }, index) => {
      const before = views[step - 1]?.snakes[index]
      if (before?.alive && !alive) return { type: 'died' }
      return meals > before?.meals ? { type: 'ate', player: seat } : []
    })
    return { ...view, events, phase: view.outcome ? 'over' : 'playing', stepMs: STEP_MS }
  })
  return shown.map((view, step) => {
    motion = nextMotion(motion, shown[step - 1], view, 0)
    const poses = view.snakes.flatMap((snake, index) =>
      snake.cells.length > 0 ? poseOf(view, snake, pastOf(motion, index)) : [],
    )
    return { view, motion, poses }
  })
}
