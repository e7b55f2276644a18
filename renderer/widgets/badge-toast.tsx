import { useEffect, useReducer } from 'preact/hooks'
import type { BadgeName } from '../../shared/players/badge-names'
import { useApp } from '../state/use-app'
import { useModule } from '../state/use-module'

const loadBadgeNews = () => import('./badge-news')

const SHOWN_MS = 6000

/** Shows the badges that have just been earned. It takes no key and no click, and in play lies beside the board. */
export function BadgeToast() {
  const trophies = useApp(({ trophies }) => trophies)
  const [, render] = useReducer<number, void>((count) => count + 1, 0)
  const timeLeftOf = (badge: string) => trophies.badges[badge]! + SHOWN_MS - Date.now()
  // One that seems to lie in the future was earned before the clock was set back.
  const fresh = trophies.unseen.filter((badge) => timeLeftOf(badge) > 0 && timeLeftOf(badge) <= SHOWN_MS) as BadgeName[]
  const contents = useModule(loadBadgeNews, fresh.length > 0)
  useEffect(() => {
    if (fresh.length === 0) return undefined
    const timer = setTimeout(render, timeLeftOf(fresh[0]))
    return () => clearTimeout(timer)
  })
  return (
    <div class="badge-toast" aria-live="polite">
      {contents && fresh.length > 0 && <contents.BadgeNews badges={fresh} />}
    </div>
  )
}
