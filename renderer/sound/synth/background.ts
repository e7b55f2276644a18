/** Does `work` in a task of its own, once no key, view or frame is waiting. */
export const inBackground = <Result>(work: () => Result): Promise<Result> =>
  scheduler.postTask(work, { priority: 'background' }) as Promise<Result>
