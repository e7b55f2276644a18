import { NoticeCard } from '../controls/notice-card'
import { useAppState } from '../state/store'
import { OpenPanel } from './panels/open-panel'
import { Announcer } from './play/announcer'
import { Board } from './play/board'
import { Footer } from './play/footer'
import { NameTags } from './play/name-tags'
import { Prompt } from './play/prompt'
import { Rail } from './play/rail'
import { TopBar } from './play/top-bar'

export function App() {
  const { t, view } = useAppState()
  return (
    <>
      <TopBar />
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <Board />
        <Prompt />
        <NameTags />
        {!view.panel && <NoticeCard />}
        <Announcer />
      </main>
      <Rail />
      <Footer />
      <OpenPanel />
    </>
  )
}
