import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export const isRoot = process.getuid?.() === 0

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export const SANDBOX_ARGS = isRoot ? ['--no-sandbox'] : []

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))
}

/** Runs a program to its end and returns what it printed. Throws, with its last words, if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed.\n${stderr ?? ''}`.trim())
  return stdout
}

/** Runs a script's work; a failure becomes its message and exit code 1, with no stack trace. */
export async function runScript(work: () => Promise<void> | void): Promise<void> {
  try {
    await work()
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
}
