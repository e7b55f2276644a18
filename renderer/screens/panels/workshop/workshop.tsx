import { useApp } from '../../../state/use-app'
import { Editor } from './editor'
import { MyStages } from './my-stages'

export function WorkshopPanel() {
  const own = useApp(({ view, collection }) => collection.find(({ id }) => id === view.editing?.id))
  return own ? <Editor key={own.id} id={own.id} stored={own.stage} /> : <MyStages />
}
