import { themeFor } from '../../shared/themes'
import { dressed, type Outfit } from '../../shared/themes/wardrobe'
import { Mascot } from './mascot'

/** A player's snake in their own look, whatever the theme. Unless it `isWhole`, only its head. */
export const Avatar = ({ outfit, isWhole }: { outfit: Outfit; isWhole?: boolean }) => (
  <Mascot skin={dressed(themeFor('day', false), [outfit], 'apple').skins[0]} mood="happy" isPortrait={!isWhole} />
)
