import { useApp } from '../../state/use-app'
import { CommandIcon } from '../../widgets/buttons'
import { pageOf } from '../modes'

/** Beside the board in a game or a replay: what is being played, how it stands, and its controls. */
export function Dashboard() {
  const { title, kind, isName, Scores, Controls } = useApp((state) => {
    const { heading, Scores, Controls } = pageOf(state.view)
    return { ...heading(state), Scores, Controls }
  })
  return (
    <>
      <header class="heading">
        <h2>
          <bdi class={isName ? 'name' : undefined}>{title}</bdi>
        </h2>
        <p>{kind}</p>
        <div class="quiet">
          <CommandIcon name="home" />
        </div>
      </header>
      <Scores />
      <div class="controls quiet">
        <Controls />
      </div>
    </>
  )
}
