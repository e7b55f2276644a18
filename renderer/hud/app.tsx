import { CANVAS_SIDE } from '../../shared/window-size'
import { useAppState } from '../store'
import { BoardFrame } from './board-frame'
import { Prompt } from './prompt'
import { TopBar } from './top-bar'
import { WithKeys } from './with-keys'

export function App() {
  const { t } = useAppState()
  return (
    <>
      <TopBar />
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <canvas
          role="img"
          aria-label={t.boardLabel}
          style={{ width: `${CANVAS_SIDE}px`, height: `${CANVAS_SIDE}px` }}
        />
        <BoardFrame />
        <Prompt />
      </main>
      <footer class="key-help">
        <WithKeys text={t.keyHelp} />
      </footer>
    </>
  )
}
