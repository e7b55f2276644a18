/** Whether electron-builder failed for want of a download. Its HTTP client's wording varies more than its errors' names. */
export function isDownloadFailure(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  if (['RequestError', 'HTTPError', 'TimeoutError', 'ReadError'].includes(error.name)) return true
  return /fetch failed|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT/.test(error.message.split('\n')[0])
}
