@echo off
rem Starts Four Nests, first installing it into .venv if need be. Arguments go to `fournests`.
setlocal
set "root=%~dp0"
"%root%.venv\Scripts\python.exe" -I "%root%scripts\install.py" play --is-ready >nul 2>&1 && goto start

rem A Python named in PYTHON is the only one tried.
set "found="
if defined PYTHON call :try "%PYTHON%"
if defined PYTHON goto install
call :try py -3
call :try python
call :try python3

:install
if not defined found goto no_python
call %found% -I -S "%root%scripts\install.py" play || goto failed

:start
"%root%.venv\Scripts\fournests.exe" %*
set "status=%errorlevel%"
if "%~1"=="" if not "%status%"=="0" if not "%status%"=="130" pause
exit /b %status%

:no_python
>&2 echo Four Nests needs Python 3.11 or newer, and found none. Install one, then run this again:
>&2 echo   https://www.python.org/downloads/
>&2 echo If you have one already, name it: set PYTHON=C:\path\to\python.exe

:failed
rem A window that a double click opened would close before it could be read.
if "%~1"=="" pause
exit /b 1

:try
if defined found exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set found=%*
exit /b
