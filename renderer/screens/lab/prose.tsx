/** Code of up to so many characters is kept on one line. */
const LONGEST_UNBROKEN = 30

/** A message, with what stands in backticks set as code. */
export const Prose = ({ text }: { text: string }) =>
  text
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2 ? <code class={part.length <= LONGEST_UNBROKEN ? 'short' : undefined}>{part}</code> : part,
    )
