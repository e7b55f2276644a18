import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Bot } from '../../../../shared/lab/bot'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { swallow } from '../../../input/repeated-presses'
import { send } from '../../../state/bridge'
import { useMessages } from '../../../state/use-app'
import { Button, IconButton } from '../../../widgets/buttons'
import { Icon } from '../../../widgets/icon'
import { NameField } from '../../../widgets/name-field'
import { ladderSummary } from '../ladder'
import { ShareButtons } from '../share-buttons'
import { useLabMessages } from '../texts'

function describeBot({ isUntried, file, ladder }: Bot, t: LabMessages): string {
  if (isUntried) return file ? t.bots.untriedFile : t.bots.untried
  if (!ladder) return file ? t.bots.followsFile : t.bots.noLadder
  return ladderSummary(ladder, t)
}

function Label({ bot }: { bot: Bot }) {
  const { untitled } = useMessages().workshop
  return (
    <>
      <Icon name={bot.file ? 'open' : 'autopilot'} />
      <bdi class="name">{bot.name || untitled}</bdi>
      <small class={bot.isUntried ? 'untried' : undefined}>{describeBot(bot, useLabMessages())}</small>
    </>
  )
}

export function BotRow({ bot }: { bot: Bot }) {
  const t = useLabMessages().bots
  const { workshop } = useMessages()
  const [isRenaming, setRenaming] = useState(false)
  const { id } = bot
  return (
    <li class="bot-row">
      {isRenaming ? (
        <Renaming bot={bot} onDone={() => setRenaming(false)} />
      ) : (
        <button class="bot-label" onClick={() => send({ type: 'openBot', id })}>
          <Label bot={bot} />
        </button>
      )}
      <IconButton icon="workshop" label={t.rename} onClick={() => setRenaming(true)} />
      <ShareButtons id={id} />
      <IconButton icon="bin" label={workshop.delete} onClick={() => send({ type: 'deleteBot', id })} />
    </li>
  )
}

/** The name is sent once it is complete, so that Esc can keep the old one. */
function Renaming({ bot, onDone }: { bot: Bot; onDone: () => void }) {
  const holder = useRef<HTMLDivElement>(null)
  const name = useRef(bot.name)
  useLayoutEffect(() => {
    const field = holder.current!.querySelector('input')!
    field.focus()
    field.select()
  }, [])
  function finish(): void {
    if (name.current !== bot.name) send({ type: 'renameBot', id: bot.id, name: name.current })
    name.current = bot.name
    onDone()
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    swallow(event)
    if (event.key === 'Escape') name.current = bot.name
    finish()
  }
  return (
    <div ref={holder} class="renaming" onKeyDown={onKeyDown} onFocusOut={finish}>
      <NameField name={bot.name} onChange={(typed) => (name.current = typed)} />
    </div>
  )
}

export function BinnedRow({ bot }: { bot: Bot }) {
  const { restore } = useMessages().workshop
  return (
    <li class="bot-row">
      <div class="bot-label">
        <Label bot={bot} />
      </div>
      <Button icon="undo" label={restore} onClick={() => send({ type: 'restoreBot', id: bot.id })} />
    </li>
  )
}
