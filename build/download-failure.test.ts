import { expect, test } from 'vitest'
import { isDownloadFailure } from './download-failure'

test.each([
  ['RequestError', 'socket hang up', true],
  ['HTTPError', 'Response code 403 (Forbidden)', true],
  ['TypeError', 'fetch failed', true],
  ['Error', 'getaddrinfo EAI_AGAIN example.org', true],
  ['Error', 'ENOSPC: no space left on device', false],
  ['Error', 'Exit code: 1\nA log that mentions ECONNRESET', false],
])('%s %j is a failed download: %s', (name, message, expected) => {
  expect(isDownloadFailure(Object.assign(new Error(message), { name }))).toBe(expected)
})
