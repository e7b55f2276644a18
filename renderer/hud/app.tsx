import { useEffect, useState } from 'preact/hooks'
import { canvasSideAt } from '../board/layout'
import { OpenPanel } from '../panels/open-panel'
import { useAppState } from '../store'
import { Announcer } from './announcer'
import { BoardFrame } from './board-frame'
import { Footer } from './footer'
import { NameTags } from './name-tags'
import { NoticeCard } from './notice-card'
import { Prompt } from './prompt'
import { Rail } from './rail'
import { TopBar } from './top-bar'

export function App() {
  const { t, pixelRatio } = useAppState()
  const side = `${canvasSideAt(pixelRatio) / pixelRatio}px`
  // The board has the first frame to itself: finding fonts and laying out text would hold it back.
  const [isBoardUp, setBoardUp] = useState(false)
  useEffect(() => setBoardUp(true), [])
  return (
    <>
      {isBoardUp && <TopBar />}
      <main class="stage">
        <canvas role="img" aria-label={t.boardLabel} style={{ width: side, height: side }} />
        <BoardFrame />
        {isBoardUp && (
          <>
            <h1 class="unseen">{t.appName}</h1>
            <Prompt /> <NameTags />
            <NoticeCard />
            <Announcer />
          </>
        )}
      </main>
      {isBoardUp && (
        <>
          <Rail />
          <Footer />
          <OpenPanel />
        </>
      )}
    </>
  )
}
