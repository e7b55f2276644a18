// The costliest stages that a code can carry, through the whole model: the rules, the bots, the loop and the view.
import { DIRECTIONS } from '../../shared/rules/board'
import { wouldCrash } from '../../shared/rules/movement'
import { MARKS, MOST_ITEMS } from '../../shared/rules/stage-format/marks'
import { CLOCK_TWISTS } from '../../shared/rules/twists'
import { exclusionIn } from '../../shared/rules/twists/exclusions'
import { BLANK_STAGE } from '../../shared/stages/editing'
import { dice } from '../support/dice'
import { drive } from '../support/driver'
import { quantile, report } from './measure'

const ITEM_MARKS = [...Object.keys(MARKS).filter((mark) => MARKS[mark]!.item ?? MARKS[mark]!.hasFood), '!']

/** 30×30, with as many of `marks` as are allowed. The player has the top two rows to go round in, with a food at their end. */
function crowdedStage(marks, { hasRivals, twists, floor }) {
  const { pick, below } = dice(1)
  const cells = Array(26 * 30).fill(floor)
  for (let count = 0; count < MOST_ITEMS - 1; count++) {
    const [mark, cell] = [pick(marks), below(cells.length - 1)]
    if (mark === '!') cells[cell + 1] = ':'
    cells[cell] = mark
  }
  const rivals = hasRivals ? '>>>>>>>C..>>>>>>>P..>>>>>>>Q..' : '.'.repeat(30)
  const rows = [
    '>>>>>>>A'.padEnd(30, '.'),
    '.'.repeat(30),
    '*'.padEnd(30, '.'),
    rivals,
    ...cells.join('').match(/.{30}/g)!,
  ]
  const pace = hasRivals ? 'clock' : 'turns'
  return { ...BLANK_STAGE, rules: 'wrap', rows, pace, twists, foodCount: 5, goal: { type: 'foods', target: 999 } }
}

function opened(stage) {
  const game = drive()
  game.send('newStage')
  const { id } = game.view.editing!
  game.send('changeStage', { id, stage })
  game.send('playStage', { id })
  return game
}

/** In ms, with the view that follows. */
function timed(game, action) {
  const startedAt = performance.now()
  action()
  game.model.takeView()
  return performance.now() - startedAt
}

/** The time of each step of a walk that goes wherever it is safe, and mostly straight on. */
function walk(game, steps) {
  const { roll, pick } = dice(2)
  const times: number[] = []
  while (times.length < steps && !game.session.current.isOver) {
    const { game: state } = game.session.current.run
    const [{ facing, carried }] = state.snakes
    const safe = DIRECTIONS.filter((way) => !wouldCrash(state, 0, way))
    const way = carried?.way ?? (safe.includes(facing) && roll() < 0.8 ? facing : (pick(safe) ?? facing))
    const before = state.steps
    times.push(timed(game, () => (game.steer(way), state.steps === before && game.tick())))
  }
  return times
}

function* crowdedStages(hasRivals) {
  const { pick } = dice(3)
  for (const mark of ITEM_MARKS) yield crowdedStage([mark], { hasRivals, twists: [], floor: '.' })
  for (const twist of CLOCK_TWISTS)
    for (const mark of 'mo=1') yield crowdedStage([mark], { hasRivals, twists: [twist], floor: '.' })
  for (let count = 0; count < 100; count++) {
    const twists = [...new Set(Array.from({ length: 8 }, () => pick(CLOCK_TWISTS)))].reduce(
      (kept, twist) => (exclusionIn([...kept, twist]) ? kept : [...kept, twist]),
      [],
    )
    yield crowdedStage([pick(ITEM_MARKS), pick(ITEM_MARKS), pick([...'mo=x!'])], {
      hasRivals,
      twists,
      floor: pick([...'..~']),
    })
  }
}

const nameOf = ({ rows, twists, pace }) => `${pace}, ${[...new Set(rows.slice(4).join(''))].join('')} ${twists.join()}`

/** The slowest step, each taken at its least time in so many like walks, which leaves out the compiler and the collector. */
function slowestStep(stage, count) {
  const walks = Array.from({ length: count }, () => walk(opened(stage), 60))
  return { stage, ms: Math.max(...walks[0].map((_, step) => Math.min(...walks.map((times) => times[step])))) }
}

export function crowdedSteps() {
  const slowestFirst = (a, b) => b.ms - a.ms
  const results = [true, false].flatMap((hasRivals) =>
    [...crowdedStages(hasRivals)].map((stage) => slowestStep(stage, 1)),
  )
  const suspects = results.toSorted(slowestFirst).filter(({ ms }, place) => place < 20 || ms >= 5)
  const [{ stage, ms }] = suspects.map(({ stage }) => slowestStep(stage, 7)).sort(slowestFirst)
  report(
    `The slowest step on ${results.length} crowded stages`,
    `${ms.toFixed(1)} ms (${nameOf(stage)})`,
    'under 5 ms',
    ms < 5,
  )
}

export function crowdedUndo() {
  for (const mark of 'om!') {
    const game = opened(crowdedStage([mark], { hasRivals: false, twists: [], floor: '~' }))
    game.follow('R'.repeat(4000))
    const { steps } = game.view
    const times = Array.from({ length: 300 }, () => timed(game, () => game.send('rewind')))
    const slowest = Math.max(...times)
    report(
      `Z held ${steps} steps into a puzzle crowded with “${mark}”`,
      `a median of ${quantile(times, 0.5).toFixed(1)} ms, and at worst ${slowest.toFixed(1)} ms`,
      'under 20 ms',
      slowest < 20,
    )
  }
}
