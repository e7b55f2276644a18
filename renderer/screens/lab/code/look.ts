// The editor's styles. It lies in a shadow root, which the page's style sheets do not reach, though their variables do.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const wash = (colour: string, percent: number) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`

const PROSE = { fontFamily: 'Nunito, system-ui, sans-serif', fontSize: '13px', fontWeight: '600' }

/** In px. */
const WRAP_INDENT = 64

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px', fontWeight: '400', userSelect: 'text' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--code-font)',
    lineHeight: '18px',
    scrollbarColor: 'var(--muted) transparent',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { padding: '6px 0', caretColor: 'var(--text)' },
  // The rest of a wrapped line is indented, so that it does not look like a line of its own.
  '.cm-line': { padding: `0 0 0 ${WRAP_INDENT + 6}px`, textIndent: `-${WRAP_INDENT}px` },
  '.cm-gutters': { border: '0', background: 'var(--page)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '28px', padding: '0 5px 0 3px' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: wash('accent', 8) },
  '&.cm-focused .cm-matchingBracket': { background: wash('accent', 25), outline: '1px solid var(--accent)' },
  '&.cm-focused .cm-nonmatchingBracket': { background: wash('wrong', 25) },
  // CodeMirror's own wave is a data: image, which the page's policy refuses.
  '.cm-lintRange-error': {
    backgroundImage: 'none',
    backgroundColor: wash('wrong', 20),
    textDecoration: 'underline wavy var(--wrong)',
    textDecorationSkipInk: 'none',
  },
  '.cm-faultLine, &.cm-focused .cm-faultLine': { background: wash('wrong', 14), boxShadow: 'inset 3px 0 var(--wrong)' },
  '.cm-task': { padding: '1px 0', borderRadius: '3px', background: wash('goldMedal', 32) },
  '.cm-task *': { color: 'var(--text)', fontWeight: '700' },
  '.cm-faultLine::after': {
    ...PROSE,
    content: 'attr(data-fault)',
    display: 'block',
    marginLeft: `-${WRAP_INDENT + 6}px`,
    textIndent: '0',
    padding: '3px 10px 4px',
    background: 'var(--wrong)',
    color: 'var(--surface)',
    whiteSpace: 'normal',
  },
  '.cm-tooltip': {
    overflow: 'hidden',
    border: '2px solid light-dark(var(--edge), var(--muted))',
    borderRadius: '8px',
    background: 'var(--surface)',
    boxShadow: '0 4px 12px #0004',
  },
  '.cm-diagnostic': PROSE,
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '178px', fontFamily: 'var(--code-font)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px 8px', lineHeight: '18px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--onAccent)',
  },
  '.cm-completionLabel': { display: 'inline-block', minWidth: '8ch' },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': { ...PROSE, fontStyle: 'normal' },
})

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
  { tag: tags.propertyName, color: 'var(--code-field)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
  { tag: tags.comment, color: 'var(--muted)' },
])

export const look: Extension = [theme, syntaxHighlighting(highlighting)]
