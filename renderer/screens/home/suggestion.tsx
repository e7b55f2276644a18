import type { Command } from '../../../shared/contract/commands'
import { overtakenOn } from '../../../shared/players/bests'
import { JOURNEY_IDS, listOfStage, PUZZLE_IDS, type BuiltInId } from '../../../shared/stages/built-in'
import { stageAfter } from '../../../shared/stages/open-stages'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Avatar } from '../../widgets/avatar'
import { Icon } from '../../widgets/icon'

/** The next stage of the Journey or of the puzzles: whichever the player has cleared more of. */
function stageToGoOn({ progress }: State): BuiltInId | undefined {
  const clearedIn = (ids: BuiltInId[]) => ids.filter((id) => progress[id])
  const [cleared] = [JOURNEY_IDS, PUZZLE_IDS].map(clearedIn).sort((a, b) => b.length - a.length)
  const next = cleared.length > 0 ? stageAfter(cleared.at(-1)!, progress) : undefined
  return next && !progress[next] ? next : undefined
}

function rivalIn({ household: { members, bests }, progress }: State) {
  for (const member of members.filter(({ isDeleted }) => !isDeleted)) {
    const overtaken = bests[member.id] && overtakenOn(progress, bests[member.id]!)
    if (overtaken) return { member, ...overtaken }
  }
  return undefined
}

/** On Home, while no game is unfinished: the next stage, and one on which someone in the house is ahead. */
export function Suggestion() {
  const t = useMessages()
  const [next, rival] = [useApp(stageToGoOn), useApp(rivalIn)]
  if (!next && !rival) return null
  const onClick = (command: Command) => () => send(command)
  return (
    <div class="card continue">
      {next && (
        <button onClick={onClick({ type: 'playStage', id: next })}>
          <Icon name={listOfStage(next)} />
          <b>{t.stage.next}</b>
          <small class="name">{t.stageNames[next]}</small>
        </button>
      )}
      {rival && (
        <button onClick={onClick({ type: 'race', id: rival.theirs.id, player: rival.member.id })}>
          <Avatar outfit={rival.member} />
          <b>{t.records.race}</b>
          <small class="name">{t.household.isAhead(rival.member.name, t.stageNames[rival.id])}</small>
        </button>
      )}
    </div>
  )
}
