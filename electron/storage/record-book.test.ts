import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { Attempt } from '../../shared/arcade/attempt'
import { spiralRun } from '../../tests/support/recordings'
import { DataFolder } from './data-folder'
import { RecordBook } from './record-book'

let path
beforeEach(() => void (path = mkdtempSync(join(tmpdir(), 'greedsnake-'))))
afterEach(() => rmSync(path, { recursive: true }))

async function open() {
  const told: string[] = []
  const folder = new DataFolder(path, (notice) => told.push(notice.type))
  const book = new RecordBook(folder)
  await book.load()
  await folder.allWritten()
  const play = async (...mealCounts) => {
    for (const meals of mealCounts)
      book.enter(
        new Attempt(
          `ate-${meals}`,
          spiralRun(8, ({ snakes }) => snakes[0].meals === meals),
          {},
          () => {},
        ),
      )
    await folder.allWritten()
  }
  return { book, folder, told, play, scores: () => book.records.entries.map((entry) => entry.score).sort() }
}

test.each([
  [['records.json'], ['setAside', 'recordsRestored']],
  [
    ['records.json', 'records.copy.json'],
    ['setAside', 'setAside', 'recordsRestored'],
  ],
])('damage to %j costs no record', async (files, notices) => {
  await (await open()).play(1, 2, 3)
  for (const file of files) writeFileSync(join(path, file), '{"format":1,"entr')
  const { told, scores } = await open()
  expect(told).toEqual(notices)
  expect(scores()).toEqual([4, 5, 6])
  expect(readdirSync(path).filter((name) => name.includes('damaged'))).toHaveLength(files.length)
  expect((await open()).told).toEqual([])
})

test('a failed write is told once, leaves the old file whole, and is made up for when it can be', async () => {
  const { play, told, folder } = await open()
  await play(1)
  const before = readFileSync(join(path, 'records.json'), 'utf8')
  mkdirSync(join(path, 'records.json.draft'))
  await play(2)
  await play(3)
  expect(told).toEqual(['cannotSave'])
  expect(readFileSync(join(path, 'records.json'), 'utf8')).toBe(before)

  rmSync(join(path, 'records.json.draft'), { recursive: true })
  folder.retryFailed()
  await folder.allWritten()
  expect((await open()).scores()).toEqual([4, 5, 6])
})

test('records of a newer format are left untouched, and so is their copy', async () => {
  for (const file of ['records.json', 'records.copy.json']) writeFileSync(join(path, file), '{"format":2}')
  const { play, told } = await open()
  await play(1)
  expect(told).toEqual(['newerFile'])
  for (const file of ['records.json', 'records.copy.json'])
    expect(readFileSync(join(path, file), 'utf8')).toBe('{"format":2}')
})

test('there is a replay for each game in the records, and for no other', async () => {
  const { book, folder, play } = await open()
  await play(...Array.from({ length: 35 }, (_, index) => 35 - index))
  expect(readdirSync(join(path, 'replays')).sort()).toEqual(book.records.entries.map(({ id }) => `${id}.snake`).sort())
  expect(book.records.entries).toHaveLength(30)
  book.clear()
  await folder.allWritten()
  expect(readdirSync(join(path, 'replays'))).toEqual([])
  expect((await open()).scores()).toEqual([])
})
