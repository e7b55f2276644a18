import { nativeImage, type NativeImage } from 'electron'
import picture from '../../build/icons/128x128.png?inline'

export const appIcon = (): NativeImage => nativeImage.createFromDataURL(picture)

/** For a message box. With an icon of its own, Windows plays no chime for it. */
export const dialogIcon = (): NativeImage => appIcon().resize({ width: 64 })
