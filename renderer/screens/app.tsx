import { useEffect, useState } from 'preact/hooks'
import { isSteering } from '../../shared/contract/view'
import { boardDrawn } from '../board/show-board'
import { NoticeCard } from '../controls/notice-card'
import { useApp, useMessages } from '../state/use-app'
import { Tiles } from './home/tiles'
import { OpenPanel } from './panels/open-panel'
import { Announcer } from './play/announcer'
import { Board } from './play/board'
import { Dashboard } from './play/dashboard'
import { Footer } from './play/footer'
import { NameTags } from './play/name-tags'
import { Prompt } from './play/prompt'
import { Toolbar } from './toolbar'

export function App() {
  const t = useMessages()
  const { isHome, hasPanel, isInPlay } = useApp(({ view }) => ({
    isHome: view.isHome,
    hasPanel: view.panel !== undefined,
    isInPlay: isSteering(view),
  }))
  // The board is painted first, so that it can be played a moment sooner.
  const [isFurnished, furnish] = useState(false)
  useEffect(() => void boardDrawn.then(() => furnish(true)), [])
  useEffect(() => void (isFurnished && performance.mark('page drawn')), [isFurnished])
  return (
    <>
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <Board />
        <NameTags />
        {isFurnished && <Prompt />}
        {!hasPanel && <NoticeCard />}
        <Announcer />
      </main>
      <aside class={isInPlay ? 'side in-play' : 'side'}>
        {isFurnished && (isHome ? <Tiles /> : <Dashboard />)}
        {isFurnished && <Toolbar />}
      </aside>
      <Footer />
      <OpenPanel />
    </>
  )
}
