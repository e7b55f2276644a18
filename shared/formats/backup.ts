import * as v from 'valibot'
import { IdSchema, NameSchema } from './fields'
import { unchanged, type Format } from './format'

const BackupSchema = v.object({
  /** The player's name. `isBackup` knows the file by this field or by `files`, whichever comes first. */
  backup: NameSchema,
  tag: v.optional(IdSchema),
  checksum: v.string(),
  /** Each of the player's files as its path and its text, so that it is read on arrival exactly as it was at home. */
  files: v.array(v.tuple([v.string(), v.string()])),
})

export type Backup = v.InferOutput<typeof BackupSchema>

export const BACKUP_FORMAT: Format<Backup> = { schema: BackupSchema, upgrades: [unchanged, unchanged] }
