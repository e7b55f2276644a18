// `npm run setup`: gets all that playing and testing need. `--play` gets less, and `--package` adds the packaging tests' tools.
import { runScript } from './commands'
import { prepareMachine } from './prepare-machine'
import { NEEDS_TO_TEST, NEEDS_TO_TEST_PACKAGES } from './system-packages'

const needs = [
  ...(process.argv.includes('--play') ? [] : NEEDS_TO_TEST),
  ...(process.argv.includes('--package') ? NEEDS_TO_TEST_PACKAGES : []),
]
await runScript(() => prepareMachine(needs))
