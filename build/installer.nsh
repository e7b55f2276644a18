# The installer keeps a copy of itself for an updater, which the game lacks, and uninstalling would leave it behind.
!macro customInstall
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\greedsnake-updater"
!macroend
