// `npm run setup`: gets all that playing and testing need. With `--play`, only what playing needs.
import { runScript } from './commands'
import { prepareMachine } from './prepare-machine'
import { NEEDS_TO_TEST } from './system-packages'

await runScript(() => prepareMachine(process.argv.includes('--play') ? [] : NEEDS_TO_TEST))
