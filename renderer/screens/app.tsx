import { useEffect, useState } from 'preact/hooks'
import { boardDrawn } from '../board/show-board'
import { useMessages } from '../state/use-app'
import { Board } from './play/board'
import { Footer } from './play/footer'

export function App() {
  const t = useMessages()
  const [furniture, furnish] = useState<typeof import('./furniture')>()
  useEffect(() => void boardDrawn.then(() => import('./furniture')).then(furnish), [])
  return (
    <>
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <Board />
        {furniture && <furniture.OverBoard />}
      </main>
      {furniture && <furniture.Side />}
      <Footer />
      {furniture && <furniture.OpenPanel />}
    </>
  )
}
