import * as v from 'valibot'
import type { Bot } from '../lab/bot'
import { MOST_SOURCE_BYTES } from '../lab/sandbox'
import { CountSchema, IdSchema, NameSchema, TimeSchema } from './fields'
import { unchanged, type Format } from './format'
import type { Refusal } from './replay'

const FlagSchema = v.optional(v.boolean())

const LadderRowSchema = v.object({
  rival: IdSchema,
  name: v.optional(NameSchema),
  wins: CountSchema,
  draws: CountSchema,
  losses: CountSchema,
  lostSeed: v.optional(CountSchema),
})

export const BOT_FORMAT: Format<Bot> = {
  schema: v.object({
    id: IdSchema,
    name: NameSchema,
    source: v.string(),
    changedAt: TimeSchema,
    isDeleted: FlagSchema,
    isUntried: FlagSchema,
    file: v.optional(v.string()),
    hasPassed: FlagSchema,
    ladder: v.optional(v.object({ rows: v.array(LadderRowSchema), isOld: FlagSchema })),
  }),
  upgrades: [unchanged, unchanged],
}

/** What a code holds of a bot. */
export const SharedBotSchema = v.object({ bot: v.object({ name: NameSchema, source: v.string() }) })

export type SharedBot = v.InferOutput<typeof SharedBotSchema>

export const BOT_EXTENSIONS = ['js', 'mjs']

export const isBotFile = (name: string): boolean => BOT_EXTENSIONS.includes(name.split('.').at(-1)!.toLowerCase())

/** A file's text as a bot's source, with the line ends that the editor has. UTF-16 and binary files read as text with zeros in it. */
export function sourceIn(content: string | Refusal): string | Refusal {
  if (typeof content !== 'string')
    return 'flaw' in content && content.flaw === 'tooLarge' ? { flaw: 'largeBot' } : content
  if (!v.is(v.pipe(v.string(), v.maxBytes(MOST_SOURCE_BYTES)), content)) return { flaw: 'largeBot' }
  return content.includes('\0') ? { flaw: 'notText' } : content.replace(/\r\n?/g, '\n')
}
