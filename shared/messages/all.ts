// By BCP 47 tag.
export { en } from './en'
export { vi } from './vi'
export { zh as 'zh-CN' } from './zh'
