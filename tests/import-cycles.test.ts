import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const sources = ['shared', 'electron', 'renderer', 'build'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => join(folder, file)),
)

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g)].flatMap(([, path]) =>
    ['.ts', '.tsx', '/index.ts'].map((ending) => join(dirname(file), path + ending)).filter((file) => existsSync(file)),
  )

test('no import is part of a cycle, not even one of types alone', () => {
  const left = new Map(sources.map((file) => [file, importsOf(file)]))
  expect(left.get(join('electron', 'main.ts'))).toContain(join('electron', 'host.ts'))
  // Peel off each file whose imports are all gone. What stays is in a cycle, or leads to one.
  for (let before = Infinity; left.size < before;) {
    before = left.size
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file)
  }
  expect([...left.keys()]).toEqual([])
})
