import { useApp } from '../../state/use-app'
import '../../styles/lab.css'
import { Bench } from './bench'
import { BotList } from './lists/bot-list'
import { LessonPath } from './lists/lesson-path'

export function LabPanel() {
  const id = useApp(({ lab }) => lab.openId)
  if (id) return <Bench key={id} id={id} />
  return (
    <>
      <LessonPath />
      <BotList />
    </>
  )
}
