import { setTimeout as sleep } from 'node:timers/promises'
import { dialog, screen, type BrowserWindow } from 'electron'
import type { Profile } from '../../shared/contract/bridge'
import type { Command } from '../../shared/contract/commands'
import type { HouseholdView } from '../../shared/contract/household-view'
import { winnersIn, type CurrentGameView } from '../../shared/contract/view'
import { isSecondClick, type Click } from '../../shared/controls/double-click'
import type { Messages } from '../../shared/messages/en'
import { medalOf } from '../../shared/play/medal-targets'
import { describeGameOver, labelOfAgain } from '../../shared/wording/game-over'
import { describeStandings } from '../../shared/wording/standings'
import { dialogIcon } from './app-icon'
import { QuietKeys } from './quiet-keys'

/** How long the ending is on show before the dialog covers it. */
const LOOK_MS = { lost: 900, won: 1800, podium: 3600 }
const POLL_MS = 50

export class GameOverDialog {
  private readonly keys = new QuietKeys()
  private showing?: AbortController
  /** The dialog's answer can arrive after a click that was made once it had left the screen. */
  private isAwaitingAnswer = false
  /** Where the pointer was, on the screen, when the dialog was last answered. */
  private answered?: Click
  private hasSeenPointer = true

  constructor(
    private readonly window: BrowserWindow,
    private readonly execute: (command: Command) => void,
    private readonly onChange: (state: Profile['desktop']['dialog']) => void,
  ) {
    window.webContents.on('before-input-event', (_, { code, type }) =>
      this.keys.note(code, type === 'keyDown', performance.now()),
    )
    // The second half of a double-click on one of its buttons would land on the page.
    window.webContents.on('before-mouse-event', (event, { type, globalX: x = 0, globalY: y = 0 }) => {
      // On X11 the cursor's point can date from before the dialog, until the window sees the pointer again.
      if (!this.hasSeenPointer) this.answered &&= { ...this.answered, ...screen.getCursorScreenPoint() }
      this.hasSeenPointer = true
      const isSecond = this.isAwaitingAnswer || isSecondClick(this.answered, { x, y, timeStamp: performance.now() })
      if (type === 'mouseDown' && isSecond) event.preventDefault()
    })
    window.on('close', () => this.close())
  }

  /** Opens once `saved` has settled, the ending has been seen, and the keys are quiet. */
  async open(view: CurrentGameView, household: HouseholdView, saved: Promise<void>, t: Messages): Promise<void> {
    this.close()
    const { signal } = (this.showing = new AbortController())
    this.onChange('due')
    const ending = view.outcome?.type === 'lost' ? 'lost' : winnersIn(view).length > 0 ? 'podium' : 'won'
    await Promise.all([saved, sleep(LOOK_MS[ending])])
    while (performance.now() < this.keys.quietAt) await sleep(POLL_MS)
    if (signal.aborted) return

    // A stray key can pick any button, so none of them may destroy anything.
    const choices: { label: string; command?: Command }[] = [
      { label: labelOfAgain(view, t), command: { type: 'playAgain' } },
      { label: t.replay.ending, command: { type: 'watch', ending: true } },
      ...(view.daily && view.marks && medalOf(view, view.marks) && !view.assist
        ? [{ label: t.daily.copyResult, command: { type: 'copyResult', date: view.daily } as const }]
        : []),
      ...(view.rewind === 'practice' ? [{ label: t.actions.rewind, command: { type: 'rewind' } as const }] : []),
      { label: t.close },
    ]
    this.onChange('open')
    this.isAwaitingAnswer = true
    const { response } = await dialog.showMessageBox(this.window, {
      ...describeGameOver(view, t, describeStandings(view.setup, household, t)),
      type: 'info',
      icon: dialogIcon(),
      buttons: choices.map((choice) => choice.label),
      defaultId: 0,
      cancelId: choices.length - 1,
      noLink: true,
      signal,
    })
    // A dialog closed by a command may be behind another program, so it must not raise the game's window.
    if (signal.aborted || this.window.isDestroyed()) return
    this.showing = undefined
    this.isAwaitingAnswer = false
    this.answered = { ...screen.getCursorScreenPoint(), timeStamp: performance.now() }
    this.hasSeenPointer = false
    this.onChange(undefined)
    this.window.focus()
    const { command } = choices[response]
    if (command) this.execute(command)
  }

  close(): void {
    const { showing } = this
    if (!showing) return
    this.showing = undefined
    this.isAwaitingAnswer = false
    showing.abort()
    this.onChange(undefined)
  }
}
