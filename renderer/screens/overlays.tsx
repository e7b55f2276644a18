// All of the page but the board. It is loaded once the board is drawn, so that the game can be played sooner.
import { useEffect } from 'preact/hooks'
import { useApp } from '../state/use-app'
import { useModule } from '../state/use-module'
import { BadgeToast } from '../widgets/badge-toast'
import { NoticeCard } from '../widgets/notice-card'
import { AccessInvitation } from './home/access-invitation'
import { Tiles } from './home/tiles'
import { pageOf } from './modes'
import { Announcer } from './play/announcer'
import { Dashboard } from './play/dashboard'
import { NameTags } from './play/name-tags'
import { Prompt } from './play/prompt'

const loadSwitchWays = () => import('./play/switch-ways')

export { Landscape } from './landscapes/landscape'
export { OpenPanel } from './panels/open-panel'
export { FooterLine } from './play/footer'

export function OverBoard() {
  const hasPanel = useApp(({ view }) => view.panel !== undefined)
  const Overlay = useApp(({ view }) => (view.isHome ? undefined : pageOf(view).Overlay))
  const hasSwitch = useApp(({ settings }) => settings.oneSwitch)
  const ways = useModule(loadSwitchWays, hasSwitch)
  return (
    <>
      <NameTags />
      {Overlay && <Overlay />}
      <Prompt />
      <AccessInvitation />
      {ways && hasSwitch && <ways.SwitchWays />}
      {!hasPanel && <NoticeCard />}
      <Announcer />
    </>
  )
}

/** The columns to the left and the right of the board. */
export function Sides() {
  const isHome = useApp(({ view }) => view.isHome)
  const hasPanel = useApp(({ view }) => view.panel !== undefined)
  useEffect(() => void performance.mark('page drawn'), [])
  return (
    <>
      {isHome ? <Tiles /> : <Dashboard />}
      {!hasPanel && <BadgeToast />}
    </>
  )
}
