import type { State, Store } from '../state/store'
import { byPart, groupsOf } from './scan-groups'
import { controlsOnShow, nudge } from './spatial-focus'

/** How often the page is looked at, since controls come and go at any time. */
const LOOK_MS = 60
/** The first choice on offer stays so much longer, while the player finds the ring. */
const FIRST_DWELL = 1.5
/** A switch that is held this long repeats, where the control on offer takes that. */
const REPEAT_AFTER_MS = 600

/** The event that a control gets again and again while the switch that pressed it is held. */
export const SWITCH_HELD = 'switchheld'

/** Text cannot be typed with one switch, and the editor's board has buttons for it. */
const SKIPPED = 'input[type="text"], .code-editor, [role="application"]'
/** Offered before all else, one by one, and again from the first after each press. */
const WAYS = '.switch-way'

const screenKeyOf = ({ view, lab, player, notices }: State): string =>
  [
    player,
    view.id,
    view.panel,
    view.isHome,
    view.phase === 'over',
    view.editing?.id,
    lab.openId,
    view.expedition?.offer && view.expedition.room,
    notices.length,
  ].join()

function topGroupsOf(controls: HTMLElement[]): HTMLElement[][] {
  const ways = controls.filter((control) => control.matches(WAYS))
  if (ways.length === 0) return groupsOf(controls)
  return [...ways.map((way) => [way]), ...byPart(controls.filter((control) => !ways.includes(control)))]
}

/** Where a new screen's scan begins: on whatever is plainly next. */
const likeliestOf = (controls: HTMLElement[]): HTMLElement | undefined =>
  ['.notice button', '.skip', WAYS, ':is(dialog, .offer) :focus', '.card .primary']
    .flatMap((selector) => controls.filter((control) => control.matches(selector)))
    .at(0)

function activate(control: HTMLElement): void {
  if (!control.matches(WAYS)) control.focus()
  if (control instanceof HTMLInputElement && control.type === 'range' && control.value === control.max) {
    control.value = control.min
    control.dispatchEvent(new Event('input', { bubbles: true }))
  } else if (control.matches('select, input[type="range"]')) nudge('right')
  else if (control.matches('.scrolls')) {
    const isAtEnd = control.scrollTop + control.clientHeight >= control.scrollHeight - 1
    control.scrollTop = isAtEnd ? 0 : control.scrollTop + 0.8 * control.clientHeight
  } else control.click()
}

/** Rings the page's controls in turn: first in groups, and then within the group that is chosen. */
export class Scanner {
  private readonly ring = Object.assign(document.createElement('div'), { className: 'scan-ring', popover: 'manual' })
  /** A control of the group on offer, and how many groups have been chosen on the way to that. */
  private anchor?: HTMLElement
  private depth = 0
  /** The offers that have passed at this depth without a press. */
  private passed = 0
  private nextAt = 0
  private screenKey = ''
  private offered: HTMLElement[] = []
  private held?: { control: HTMLElement; from: number }
  private timer?: number

  constructor(private readonly store: Store) {
    document.body.append(this.ring)
    this.follow()
    store.subscribe(() => this.follow())
  }

  /** Takes what the player sees ringed, however the page has changed since that was drawn. */
  press(): void {
    const [control, ...others] = this.offered
    if (!control?.isConnected) return
    this.dwell()
    if (others.length > 0) this.depth++
    else {
      this.held = { control, from: performance.now() + REPEAT_AFTER_MS }
      if (control.matches(WAYS)) this.anchor = undefined
      activate(control)
    }
    this.look()
  }

  release(): void {
    if (this.held) this.dwell()
    this.held = undefined
  }

  private follow(): void {
    const { settings, desktop } = this.store.getState()
    if (settings.oneSwitch && desktop.isActive) return void (this.timer ??= setInterval(() => this.look(), LOOK_MS))
    clearInterval(this.timer)
    this.timer = undefined
    this.show([])
  }

  private dwell(): void {
    this.passed = 0
    this.nextAt = performance.now() + FIRST_DWELL * this.store.getState().settings.scanMs
  }

  /** The groups at the present depth. That is lessened if the anchor stands alone sooner. */
  private groupsAround(controls: HTMLElement[]): HTMLElement[][] {
    let groups = topGroupsOf(controls)
    for (let depth = 0; depth < this.depth; depth++) {
      const chosen = groups.find((group) => group.includes(this.anchor!))!
      if (chosen.length > 1) groups = groupsOf(chosen)
      else this.depth = depth
    }
    return groups
  }

  private look(): void {
    const [state, now] = [this.store.getState(), performance.now()]
    const controls = controlsOnShow().filter((control) => !control.matches(SKIPPED))
    if (controls.length === 0 || this.timer === undefined) return this.show([])
    if (this.held && now > this.held.from) this.held.control.dispatchEvent(new Event(SWITCH_HELD))
    const likeliest = likeliestOf(controls)
    // A card comes a moment after its screen.
    const screenKey = `${screenKeyOf(state)} ${likeliest?.matches('.skip, .card *, .offer *, .switch-way')}`
    if (screenKey !== this.screenKey || !controls.includes(this.anchor!)) {
      this.screenKey = screenKey
      this.anchor = likeliest ?? controls[0]
      this.depth = likeliest ? Infinity : 0
      this.dwell()
    }
    let groups = this.groupsAround(controls)
    const indexIn = (groups: HTMLElement[][]) => groups.findIndex((group) => group.includes(this.anchor!))
    if (now >= this.nextAt && !this.held) {
      this.nextAt = now + state.settings.scanMs
      // After a whole round with no press, the scan goes back out.
      if (++this.passed >= groups.length + 1 && this.depth > 0) {
        this.depth--
        this.passed = 0
        groups = this.groupsAround(controls)
      }
      this.anchor = groups[(indexIn(groups) + 1) % groups.length][0]
      this.anchor.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    }
    this.show(groups[indexIn(groups)])
  }

  private show(group: HTMLElement[]): void {
    const { ring } = this
    if (group[0] !== this.offered[0] || group.length !== this.offered.length) {
      for (const control of this.offered) delete control.dataset.scanned
      for (const control of group) control.dataset.scanned = group.length > 1 ? 'group' : 'alone'
      // Shown anew, so that it lies over a panel that has opened since.
      ring.togglePopover(false)
      ring.togglePopover(group.length > 0)
    }
    this.offered = group
    if (group.length === 0) return
    const boxes = group.map((control) => control.getBoundingClientRect())
    const [left, top] = (['left', 'top'] as const).map((side) =>
      Math.max(0, Math.min(...boxes.map((box) => box[side]))),
    )
    const right = Math.min(innerWidth, Math.max(...boxes.map((box) => box.right)))
    const bottom = Math.min(innerHeight, Math.max(...boxes.map((box) => box.bottom)))
    ring.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`
    ring.classList.toggle('group', group.length > 1)
  }
}
