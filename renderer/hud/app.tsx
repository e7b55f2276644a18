import { canvasSideAt } from '../board/layout'
import { OpenPanel } from '../panels/open-panel'
import { useAppState } from '../store'
import { Announcer } from './announcer'
import { BoardFrame } from './board-frame'
import { NoticeCard } from './notice-card'
import { Prompt } from './prompt'
import { Rail } from './rail'
import { TopBar } from './top-bar'
import { WithKeys } from './with-keys'

export function App() {
  const { t, pixelRatio } = useAppState()
  const side = `${canvasSideAt(pixelRatio) / pixelRatio}px`
  return (
    <>
      <TopBar />
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <canvas role="img" aria-label={t.boardLabel} style={{ width: side, height: side }} />
        <BoardFrame />
        <Prompt />
        <NoticeCard />
        <Announcer />
      </main>
      <Rail />
      <footer class="key-help">
        <WithKeys text={t.keyHelp} />
      </footer>
      <OpenPanel />
    </>
  )
}
