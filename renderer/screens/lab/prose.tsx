/** A message, with what stands in backticks set as code. */
export const Prose = ({ text }: { text: string }) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))
