// Parts a screen's controls into groups, so that any of a hundred is a few choices away.

/** So many controls are offered one by one. */
const MOST_SINGLES = 6
const MOST_GROUPS = 8

function runsOf<Member>(members: Member[], keyOf: (member: Member, index: number) => unknown): Member[][] {
  const runs = new Map<unknown, Member[]>()
  members.forEach((member, index) =>
    runs.set(keyOf(member, index), [...(runs.get(keyOf(member, index)) ?? []), member]),
  )
  return [...runs.values()]
}

/** By the parts of the page that they are in. Two or more controls give two or more groups. */
export function byPart(controls: HTMLElement[]): HTMLElement[][] {
  let whole = controls.at(0)?.parentElement
  while (whole && !controls.every((control) => whole!.contains(control))) whole = whole.parentElement
  const parts = [...(whole?.children ?? [])]
  return runsOf(controls, (control) => parts.find((part) => part.contains(control)))
}

/** Where the page has too many parts, they are joined by their rows on the screen, or else in equal shares. */
export function groupsOf(controls: HTMLElement[]): HTMLElement[][] {
  if (controls.length <= MOST_SINGLES) return controls.map((control) => [control])
  const parts = byPart(controls)
  if (parts.length <= MOST_GROUPS) return parts
  const rows = runsOf(parts, ([first]) => Math.round(first.getBoundingClientRect().top / 8))
  const isGrid = rows.length > 1 && rows.length <= MOST_GROUPS && rows.length <= parts.length / 2
  const share = Math.ceil(Math.sqrt(parts.length))
  return (isGrid ? rows : runsOf(parts, (_, index) => Math.floor(index / share))).map((group) => group.flat())
}
