@echo off
rem Start Tilehouse and open it in the browser. Options go to `tilehouse serve`.
setlocal
set "python=py -3"
%python% -c "" >nul 2>&1 || set "python=python"
%python% -c "" >nul 2>&1 || (
  echo Tilehouse needs Python 3.11 or later: https://www.python.org/downloads/
  pause
  exit /b 1
)
%python% "%~dp0scripts\bootstrap.py" play %*
set "status=%errorlevel%"
rem After a double click the window would close before its message could be read.
if "%status%"=="1" if "%~1"=="" pause
exit /b %status%
