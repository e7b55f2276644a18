import { boardDrawn } from '../board/show-board'
import { useApp, useMessages } from '../state/use-app'
import { useModule } from '../state/use-module'
import { Hint } from '../widgets/with-keys'
import { Board } from './play/board'

const loadOverlays = () => boardDrawn.then(() => import('./overlays'))

/** A free game's keys, until the modes' pages have loaded. It is the only text in the page's first frame. */
const FirstFooterLine = () => (
  <p>
    <Hint text={useApp(({ view, t }) => (view.phase === 'ready' ? t.footer.ready : t.keyHelp))} />
  </p>
)

export function App() {
  const t = useMessages()
  const overlays = useModule(loadOverlays)
  return (
    <main class="page">
      {/* In an application a screen reader passes every key on, and does not keep the letters and arrows for reading. */}
      <div class="page" role="application" aria-label={t.appName}>
        <div class="stage">
          <h1 class="unseen">{t.appName}</h1>
          <Board />
          {overlays && <overlays.OverBoard />}
        </div>
        {overlays && <overlays.Landscape />}
        {overlays && <overlays.Sides />}
        <footer class="key-help">{overlays ? <overlays.FooterLine /> : <FirstFooterLine />}</footer>
        {overlays && <overlays.OpenPanel />}
      </div>
    </main>
  )
}
