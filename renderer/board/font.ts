// A worker does not see the page's fonts, so the board's thread loads its own. The ranges are those of styles/font.css.
import latin from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2?url'
import vietnamese from '@fontsource-variable/nunito/files/nunito-vietnamese-wght-normal.woff2?url'
import { fontOfSize } from './brush'

declare const fonts: FontFaceSet

const FILES = [
  { url: vietnamese, unicodeRange: 'U+102-103, U+110-111, U+128-129, U+168-169, U+1A0-1B0, U+300-329, U+1EA0-1EF9' },
  { url: latin, unicodeRange: 'U+0-FF, U+152-153, U+2000-206F, U+2212' },
]

/** Reads only the files that hold the digits and the letters of `words`. */
export async function loadFontFor(words: string[]): Promise<void> {
  if (fonts.size === 0)
    for (const { url, unicodeRange } of FILES)
      fonts.add(new FontFace('Nunito', `url(${url})`, { weight: '200 1000', unicodeRange }))
  await fonts.load(fontOfSize(16), `0${words.join('')}`)
}
