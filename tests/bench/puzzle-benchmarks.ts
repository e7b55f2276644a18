// The puzzles' maker and search, in the built app, where they run on a thread of their own.
import { setTimeout as sleep } from 'node:timers/promises'
import { depthOf } from '../../shared/pilots/puzzles/measure'
import { twistsShownBy } from '../../shared/rules/stage-format/marks'
import { BLANK_STAGE } from '../../shared/stages/editing'
import { measureSketch, pickerFor, strewn } from '../../shared/stages/endless/sketch'
import { median, quantile, report } from './measure'
import { msUntil, withApp } from './stage'

const DEPTHS = { easy: [3, 6], medium: [7, 9], hard: [10, Infinity] }
/** The maker was tuned on seeds below this. */
const FIRST_SEED = 1000

const viewOf = (page) => page.evaluate('new Promise((resolve) => snake.subscribe(resolve))')
const range = (values, digits = 0) => `${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)}`

export const endlessPuzzles = (display) =>
  withApp(display, async ({ page }) => {
    for (const [grade, [least, most]] of Object.entries(DEPTHS)) {
      const made: { ms: number; depth: number; par: number; positions: number; isTrue: boolean; kinds: string[] }[] = []
      for (let seed = FIRST_SEED; seed < FIRST_SEED + 100; seed++) {
        const ms = await msUntil(
          page,
          { type: 'playPuzzle', grade, seed },
          `view.trial?.id === 'endless-${grade}-${seed}'`,
        )
        const { stage } = await viewOf(page)
        const measure = measureSketch(stage).measure!
        const [par, { positions }] = [measure.solution.length, measure]
        made.push({
          ms,
          depth: depthOf(measure),
          par,
          positions,
          isTrue: stage.stars[1].most === par,
          kinds: twistsShownBy(stage),
        })
      }
      const [times, depths, pars, sizes] = ['ms', 'depth', 'par', 'positions'].map((field) =>
        made.map((one) => one[field]),
      )
      report(
        `100 ${grade} puzzles`,
        `${median(times).toFixed(0)} ms, ${quantile(times, 0.95).toFixed(0)} at p95, ${Math.max(...times).toFixed(0)} at most; depth ${range(depths, 1)}; par ${range(pars)}; ${range(sizes)} positions`,
        `8 s at p95, and a true par, in a depth from ${least}${most < Infinity ? ` to ${most}` : ''}`,
        quantile(times, 0.95) <= 8000 && made.every(({ depth, isTrue }) => isTrue && depth >= least && depth <= most),
      )
      const kinds = made.flatMap(({ kinds }) => (kinds.length > 0 ? kinds : ['plain']))
      console.log(
        `       ${[...new Set(kinds)]
          .sort()
          .map((kind) => `${kind} ${kinds.filter((other) => other === kind).length}`)
          .join(', ')}`,
      )
    }
  })

/** Solve, on the Workshop's first board. */
export const tenApples = (display) =>
  withApp(display, async ({ page }) => {
    await msUntil(page, { type: 'newStage' }, 'view.editing')
    const { id } = (await viewOf(page)).editing
    const times: number[] = []
    for (let seed = 0; seed < 30; seed++) {
      const empty = BLANK_STAGE.rows.map((row) => '.'.repeat(row.length))
      const rows = strewn(empty, '*'.repeat(10), 3, pickerFor(seed, 'apples'))
      await msUntil(
        page,
        { type: 'changeStage', id, stage: { ...BLANK_STAGE, pace: 'turns', rows } },
        '!view.editing.solution',
      )
      await sleep(100)
      times.push(await msUntil(page, { type: 'toggleSolving' }, 'view.editing.solution?.path'))
    }
    report('Solving and grading 30 boards of ten apples', `${range(times)} ms`, 'under 5 s', Math.max(...times) < 5000)
  })
