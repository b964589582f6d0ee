; The Windows installer. windows_installer.py defines the names in capitals.
; It writes only in the player's own folders and registry, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Large enough to see that the two executables are nearly the same.
SetCompressorDictSize 32
Name "${NAME}"
OutFile "${INSTALLER}"
; Not the folder of the player's data, which is $LOCALAPPDATA\bullscows.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define GAME "$INSTDIR\bullscows.exe"
!define LINKS "Software\Classes\bullscows"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!include MUI2.nsh
!include LogicLib.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows chooses among these by its own language.
!macro Speak LANGUAGE CLOSE_IT
  !insertmacro MUI_LANGUAGE ${LANGUAGE}
  LangString CloseIt ${LANG_${LANGUAGE}} "${CLOSE_IT}"
!macroend
!insertmacro Speak English "The game is running. Close it, and try again."
!insertmacro Speak German "Das Spiel läuft noch. Schließe es und versuche es noch einmal."
!insertmacro Speak Spanish "El juego está abierto. Ciérralo y vuelve a intentarlo."
!insertmacro Speak French "Le jeu est ouvert. Il faut le fermer, puis réessayer."
!insertmacro Speak PortugueseBR "O jogo está aberto. Feche-o e tente de novo."
!insertmacro Speak Russian "Игра запущена. Закройте её и повторите попытку."
!insertmacro Speak SimpChinese "游戏正在运行。请关闭后重试。"

; Windows lets nobody write to a program that is running.
!macro RequireClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro RequireClosed "${GAME}"
  !insertmacro RequireClosed "$INSTDIR\bullscows-cli.exe"
  ; Other programs have a folder of this name too, and /D= can name any place.
  ${If} ${FileExists} "$INSTDIR\_internal\bullscows_qt\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "$INSTDIR\bullscows-cli.exe"
!macroend

Section
  ; An earlier release's libraries must not be left among the new ones.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"

  WriteRegStr HKCU "${LINKS}" "" "URL:${NAME}"
  WriteRegStr HKCU "${LINKS}" "URL Protocol" ""
  WriteRegStr HKCU "${LINKS}\DefaultIcon" "" '"${GAME}",0'
  ; After the two hyphens, nothing in a link can be taken for an option.
  WriteRegStr HKCU "${LINKS}\shell\open\command" "" '"${GAME}" -- "%1"'

  WriteRegStr HKCU "${LISTED}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon '"${GAME}",0'
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${LINKS}"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
