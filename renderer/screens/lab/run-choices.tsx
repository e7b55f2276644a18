import { useState } from 'preact/hooks'
import { LAB_BOARD_NAMES, type LabBoard } from '../../../shared/lab/boards'
import { useApp, useMessages } from '../../state/use-app'
import { Select } from '../../widgets/select'
import { useLabMessages } from './texts'

/** The board outlives the workspace, so that one bot after another can be tried on it. */
let lastBoard: LabBoard = 'classic'

/** What a free bot's next run is played on. A change of board puts the latest `result` away, so that the new board is seen. */
export function useRunChoice() {
  const latest = useApp(({ lab }) => lab.result)
  const [board, setBoard] = useState(lastBoard)
  const [putAway, setPutAway] = useState<number>()
  const [keepsSeed, keepSeed] = useState(false)
  const putResultAway = () => setPutAway(latest?.number)
  return {
    putResultAway,
    board,
    keepsSeed,
    keepSeed,
    seed: keepsSeed ? latest?.game.recording.setup.seed : undefined,
    result: latest?.number === putAway ? undefined : latest,
    chooseBoard: (board: LabBoard) => {
      setBoard((lastBoard = board))
      putResultAway()
    },
  }
}

export function RunChoices({ choice }: { choice: ReturnType<typeof useRunChoice> }) {
  const t = useLabMessages().run
  const rivals = useMessages().players
  const nameOf = (board: LabBoard) =>
    board === 'weak' || board === 'medium' || board === 'strong' ? t.against(rivals[board]) : t.boards[board]
  return (
    <>
      <Select
        label={t.board}
        value={choice.board}
        options={LAB_BOARD_NAMES.map((board) => ({ value: board, label: nameOf(board) }))}
        onChange={choice.chooseBoard}
      />
      <Select
        label={t.seed}
        value={choice.keepsSeed ? 'same' : 'fresh'}
        options={[
          { value: 'fresh', label: t.freshSeed },
          { value: 'same', label: t.sameSeed },
        ]}
        onChange={(seed) => choice.keepSeed(seed === 'same')}
      />
    </>
  )
}
