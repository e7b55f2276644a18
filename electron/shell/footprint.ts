import { app } from 'electron'

/** Keeps what the player has put after the same switch on the command line. */
function addToSwitch(name: string, value: string): void {
  app.commandLine.appendSwitch(name, [value, app.commandLine.getSwitchValue(name)].filter(Boolean).join(','))
}

/** Trims Chromium's memory to what a small offline game needs. Must be called before the app is ready. */
export function keepFootprintSmall(): void {
  // A separate network process only isolates web content, and the game loads none.
  addToSwitch('enable-features', 'NetworkServiceInProcess2')
  addToSwitch('disable-features', 'AudioServiceOutOfProcess')
}
