// `npm run bench [-- NAME...]`: measures the built app against its targets. It reads /proc, so it runs on Linux only.
import { openDisplay } from '../support/display'
import * as answer from './answer-benchmarks'
import * as app from './app-benchmarks'
import * as autopilot from './autopilot-benchmarks'
import * as bot from './bot-benchmarks'
import * as keeping from './keeping-benchmarks'
import * as lesson from './lesson-benchmarks'
import * as model from './model-benchmarks'
import * as music from './music-benchmarks'
import * as proportion from './proportion-benchmarks'
import * as puzzle from './puzzle-benchmarks'
import { withEmptyWindow } from './stage'
import * as stage from './stage-benchmarks'
import * as twist from './twist-benchmarks'

const benchmarks = {
  ...app,
  ...answer,
  ...music,
  ...model,
  ...keeping,
  ...proportion,
  ...stage,
  ...puzzle,
  ...twist,
  ...autopilot,
  ...lesson,
  ...bot,
}
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)
const unknown = names.find((name) => !(name in benchmarks))
if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${Object.keys(benchmarks).join(', ')}`)

const display = await openDisplay()
try {
  // GTK has the first program on a display load the GL driver, which would add 26 MB to it.
  await withEmptyWindow(display, () => {})
  for (const name of names) await benchmarks[name](display)
} finally {
  display.close()
}
