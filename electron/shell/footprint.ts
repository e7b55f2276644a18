import { setFlagsFromString } from 'node:v8'
import { app } from 'electron'

/** Without it, each process lets old views pile up for minutes between collections. */
const COLLECT_SOON = '--optimize-for-size'

/** Keeps what the player has put after the same switch on the command line. */
function addToSwitch(name: string, value: string, separator: string): void {
  app.commandLine.appendSwitch(name, [value, app.commandLine.getSwitchValue(name)].filter(Boolean).join(separator))
}

/** Trims Chromium's memory to what a small offline game needs. Must be called before the app is ready. */
export function keepFootprintSmall(): void {
  // A process of its own keeps a service apart from what the web sends, and the web sends nothing here.
  addToSwitch('enable-features', 'NetworkServiceInProcess2', ',')
  addToSwitch('disable-features', 'AudioServiceOutOfProcess', ',')
  addToSwitch('js-flags', COLLECT_SOON, ' ')
  // The switch reaches only the processes that have yet to start.
  setFlagsFromString(COLLECT_SOON)
}
