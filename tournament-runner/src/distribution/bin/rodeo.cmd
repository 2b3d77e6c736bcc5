@echo off
rem Starts Rodeo from its distribution folder. RODEO_JAVA_OPTIONS adds options for its JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -XX:+UseCondCardMark -Xms64m -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow ^
  -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr ^
  --enable-native-access=ALL-UNNAMED -Dfile.encoding=UTF-8 ^
  %RODEO_JAVA_OPTIONS% -cp "%~dp0..\lib\*" dev.rodeo.runner.cli.Main %*
exit /b %ERRORLEVEL%
