// `npm run setup`: gets all that playing and testing need. `--play` gets less, and `--package` adds the packaging tests' tools.
// `--list` only prints the Debian packages among that, for the workflows to install.
import { runScript } from './commands'
import { prepareMachine } from './prepare-machine'
import { currentName, NEEDS_TO_PLAY, NEEDS_TO_TEST, NEEDS_TO_TEST_PACKAGES } from './system-packages'

const needs = [
  ...(process.argv.includes('--play') ? [] : NEEDS_TO_TEST),
  ...(process.argv.includes('--package') ? NEEDS_TO_TEST_PACKAGES : []),
]
if (process.argv.includes('--list'))
  console.log([...NEEDS_TO_PLAY, ...needs].map(({ debianPackage }) => currentName(debianPackage)).join(' '))
else await runScript(() => prepareMachine(needs))
