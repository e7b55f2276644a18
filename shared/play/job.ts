/** Long work that yields often, so that whoever runs it can let other things happen. */
export type Job<Result> = Generator<void, Result>
