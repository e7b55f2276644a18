/** electron-vite bundles the file by itself, and gives the bundle's path. */
declare module '*?modulePath' {
  const path: string
  export default path
}
