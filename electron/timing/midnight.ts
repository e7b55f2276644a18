import { localDate } from '../../shared/play/daily'

/** A timer set for midnight would miss it after a sleep, or a change of the clock or the time zone. */
const CHECK_EVERY_MS = 2000

export const today = (): string => localDate(new Date())

export function onNewDay(listener: () => void): void {
  let known = today()
  setInterval(() => {
    if (known === today()) return
    known = today()
    listener()
  }, CHECK_EVERY_MS).unref()
}
