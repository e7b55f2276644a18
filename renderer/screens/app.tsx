import { useEffect, useState } from 'preact/hooks'
import { boardDrawn } from '../board/show-board'
import { useMessages } from '../state/use-app'
import { Board } from './play/board'

export function App() {
  const t = useMessages()
  const [overlays, setOverlays] = useState<typeof import('./overlays')>()
  useEffect(() => void boardDrawn.then(() => import('./overlays')).then(setOverlays), [])
  return (
    <>
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <Board />
        {overlays && <overlays.OverBoard />}
      </main>
      {overlays && <overlays.Side />}
      <footer class="key-help">{overlays && <overlays.FooterLine />}</footer>
      {overlays && <overlays.OpenPanel />}
    </>
  )
}
