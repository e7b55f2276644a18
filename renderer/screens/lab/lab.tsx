import { useApp } from '../../state/use-app'
import '../../styles/lab.css'
import { Workspace } from './workspace'
import { BotList } from './lists/bot-list'
import { LessonPath } from './lists/lesson-path'

export function LabPanel() {
  const id = useApp(({ lab }) => lab.openId)
  if (id) return <Workspace key={id} id={id} />
  return (
    <>
      <LessonPath />
      <BotList />
    </>
  )
}
