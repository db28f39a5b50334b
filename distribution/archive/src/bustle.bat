@echo off
rem Starts the command from the archive. It needs only a JDK.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
set "flags=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
rem JDKs before 17 do not know the first flag.
"%java%" %flags% -version >nul 2>&1
if errorlevel 1 goto no_jdk

if "%~1"=="run" goto run
if "%~1"=="bench" goto needs_sources
if "%~1"=="test" goto needs_sources
"%java%" %flags% -cp "%~dp0lib\*" dev.bustle.command.Bustle %*
exit /b %errorlevel%

:run
if /i not "%~x2"==".java" goto no_source
if not exist "%~2" goto no_source
rem Everything after "run", as typed. Shift would split arguments at commas and equals signs.
set arguments=%*
"%java%" %flags% -cp "%~dp0lib\*" %arguments:*run =%
exit /b %errorlevel%

:no_jdk
echo bustle: Bustle needs JDK 17 or later. Put one on the PATH, or point JAVA_HOME at one 1>&2
exit /b 2

:no_source
echo bustle: run needs a Java source file that exists: bustle run FILE.java [ARGS] 1>&2
exit /b 2

:needs_sources
echo bustle: %1 needs Bustle's sources. Run it in a clone 1>&2
exit /b 2
