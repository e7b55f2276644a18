import { useState } from 'preact/hooks'
import { LESSON_IDS, lessonOf, type LessonId } from '../../../../shared/lab/bot'
import { NEW_BOT } from '../../../../shared/messages/lessons'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Button, CommandButton } from '../../../widgets/buttons'
import { Confirm } from '../../../widgets/confirm'
import { EmptyNote } from '../../../widgets/empty-note'
import { LongList } from '../../../widgets/long-list'
import { Select } from '../../../widgets/select'
import { withoutTaskMarks } from '../code/task-marks'
import { useLabMessages } from '../texts'
import { BinnedRow, BotRow } from './bot-row'

/** The player's own bots, or those in the bin. */
export function BotList() {
  const t = useLabMessages().bots
  const { workshop } = useMessages()
  const own = useApp(({ lab }) => lab.bots).filter(({ id }) => !lessonOf(id))
  const binned = own.filter(({ isDeleted }) => isDeleted)
  const [wantsBin, showBin] = useState(false)
  const isBin = wantsBin && binned.length > 0
  if (wantsBin && !isBin) showBin(false)
  const bots = isBin ? binned : own.filter(({ isDeleted }) => !isDeleted)

  return (
    <div class="bot-list">
      <div class="bench">
        <h3>{isBin ? workshop.bin(binned.length) : t.heading}</h3>
        {isBin ? (
          <BinTools />
        ) : (
          <>
            <NewBot />
            <CommandButton name="pasteCode" icon="paste" />
            <Button icon="open" label={workshop.openFile} onClick={() => send({ type: 'openBotFile' })} />
          </>
        )}
        {binned.length > 0 && (
          <Button
            key="bin"
            icon={isBin ? 'stepBack' : 'bin'}
            label={isBin ? t.heading : workshop.bin(binned.length)}
            onClick={() => showBin(!isBin)}
          />
        )}
      </div>
      {bots.length === 0 ? (
        <EmptyNote text={t.empty} />
      ) : (
        <LongList key={isBin} members={bots} columns={2} rowHeight={65}>
          {(bot) => (isBin ? <BinnedRow key={bot.id} bot={bot} /> : <BotRow key={bot.id} bot={bot} />)}
        </LongList>
      )}
    </div>
  )
}

/** The lessons whose programs play on any board, the most able first. */
const MODELS: LessonId[] = ['strong', 'medium', 'room', 'maze', 'alive']

/** A new bot goes on from what the player has written in the lessons, unless they choose otherwise. */
function NewBot() {
  const t = useLabMessages().bots
  const { bots, language, startFrom } = useApp(({ lab, language, t }) => ({
    bots: lab.bots,
    language,
    startFrom: t.workshop.startFrom,
  }))
  const passedBot = (lesson: string) => bots.find(({ id, hasPassed }) => lessonOf(id) === lesson && hasPassed)
  const models = MODELS.filter(passedBot)
  const [model, choose] = useState<string>(models.at(0) ?? '')
  const source = passedBot(model)?.source
  return (
    <>
      <Button
        class="primary"
        icon="add"
        label={t.newBot}
        onClick={() => send({ type: 'newBot', source: source ? withoutTaskMarks(source) : NEW_BOT[language] })}
      />
      {models.length > 0 && (
        <Select
          label={t.model}
          value={model}
          options={[
            ...models.map((lesson) => ({ value: lesson, label: t.fromLesson(LESSON_IDS.indexOf(lesson) + 1) })),
            { value: '', label: startFrom },
          ]}
          onChange={choose}
        />
      )}
    </>
  )
}

function BinTools() {
  const t = useLabMessages().bots
  const { workshop, records } = useMessages()
  const [isAsking, setAsking] = useState(false)
  return (
    <>
      <p class="hint" role="status">
        {isAsking ? t.emptyBinQuestion : t.binIntro}
      </p>
      <Confirm
        ask={workshop.emptyBin}
        yes={records.clearYes}
        no={records.clearNo}
        onAsking={setAsking}
        onConfirm={() => send({ type: 'emptyBotBin' })}
      />
    </>
  )
}
