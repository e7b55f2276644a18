import { OpenPanel } from '../panels/open-panel'
import { useAppState } from '../store'
import { Announcer } from './announcer'
import { Board } from './board'
import { Footer } from './footer'
import { NameTags } from './name-tags'
import { NoticeCard } from './notice-card'
import { Prompt } from './prompt'
import { Rail } from './rail'
import { TopBar } from './top-bar'

export function App() {
  const { t } = useAppState()
  return (
    <>
      <TopBar />
      <main class="stage">
        <h1 class="unseen">{t.appName}</h1>
        <Board />
        <Prompt />
        <NameTags />
        <NoticeCard />
        <Announcer />
      </main>
      <Rail />
      <Footer />
      <OpenPanel />
    </>
  )
}
