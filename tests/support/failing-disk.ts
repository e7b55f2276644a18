/** Makes every change to a file whose path starts with one of `prefixes` fail, as on a full disk. The list may change afterwards. */
export function failChangesTo(folder, prefixes: string[]) {
  const queue = folder.queue
  const add = queue.add.bind(queue)
  const refuse = () => Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }))
  queue.add = (file, change) =>
    add(file, {
      ...change,
      make: () => (prefixes.some((prefix) => file.startsWith(prefix)) ? refuse() : change.make()),
    })
  return prefixes
}
