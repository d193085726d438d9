# Installs TREE for one user, who needs no administrator. It is given TREE, REMOVALS, VERSION, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Corpuscle
BrandingText "Corpuscle ${VERSION}"
OutFile "${OUTPUT}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Corpuscle"
!define FILE_TYPE "Corpuscle.World"
InstallDir "$LOCALAPPDATA\Programs\Corpuscle"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\corpuscle.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Corpuscle will be removed. Your worlds, favourites and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS" # The program starts there, and so offers to save there.
  CreateShortcut "$SMPROGRAMS\Corpuscle.lnk" "$INSTDIR\corpuscle.exe"

  WriteRegStr HKCU "Software\Classes\.corpuscle" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Corpuscle world"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\corpuscle.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\corpuscle.exe" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${ENTRY}" DisplayName Corpuscle
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\corpuscle.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !include "${REMOVALS}" # Only what was installed goes, since worlds may have been saved among it.
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  Delete "$SMPROGRAMS\Corpuscle.lnk"
  DeleteRegKey HKCU "Software\Classes\.corpuscle"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  ${NotifyShell_AssocChanged}
SectionEnd
