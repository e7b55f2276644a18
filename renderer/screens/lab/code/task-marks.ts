import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view'

const tasks = new MatchDecorator({ regexp: /\/\/ >>>.*/g, decoration: Decoration.mark({ class: 'cm-task' }) })

/** Highlights the `// >>>` comments, with which a lesson's starter shows where to write. */
export const taskMarks = ViewPlugin.define(
  (view) => ({
    marks: tasks.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = tasks.updateDeco(update, this.marks)
    },
  }),
  { decorations: ({ marks }) => marks },
)

export const withoutTaskMarks = (source: string): string => source.replace(/^ *\/\/ >>>.*\n/gm, '')
