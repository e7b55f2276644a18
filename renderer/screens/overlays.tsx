// All of the page but the board. It is loaded once the board is drawn, so that the game can be played sooner.
import { useEffect } from 'preact/hooks'
import { isSteering } from '../../shared/contract/view'
import { useApp } from '../state/use-app'
import { NoticeCard } from '../widgets/notice-card'
import { Tiles } from './home/tiles'
import { Announcer } from './play/announcer'
import { Dashboard } from './play/dashboard'
import { NameTags } from './play/name-tags'
import { Prompt } from './play/prompt'
import { Toolbar } from './toolbar'

export { Landscape } from './landscapes/landscape'
export { OpenPanel } from './panels/open-panel'
export { FooterLine } from './play/footer'

export function OverBoard() {
  const hasPanel = useApp(({ view }) => view.panel !== undefined)
  return (
    <>
      <NameTags />
      <Prompt />
      {!hasPanel && <NoticeCard />}
      <Announcer />
    </>
  )
}

export function Side() {
  const { isHome, isInPlay } = useApp(({ view }) => ({ isHome: view.isHome, isInPlay: isSteering(view) }))
  useEffect(() => void performance.mark('page drawn'), [])
  return (
    <aside class={isInPlay ? 'side in-play' : 'side'}>
      {isHome ? <Tiles /> : <Dashboard />}
      <Toolbar />
    </aside>
  )
}
