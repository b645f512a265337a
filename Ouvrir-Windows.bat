@echo off
rem A double click opens the notebooks. ASCII only: cmd reads this file in the console's code page.
cd /d "%~dp0"
if not exist run.py goto zipped

rem Where Python is missing, "python" is a link to the Store, which fails this test too.
set "RECENT=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%RECENT%" >nul 2>nul
if %errorlevel%==0 goto found
set "PYTHON=python"
%PYTHON% -c "%RECENT%" >nul 2>nul
if %errorlevel%==0 goto found

echo Il faut d'abord installer Python, version 3.11 ou plus. C'est gratuit :
echo https://www.python.org/downloads/
echo Ensuite, double-cliquez de nouveau sur ce fichier.
goto failed

:zipped
echo Ce fichier doit rester dans son dossier. Si c'est un zip : clic droit, puis Extraire tout.
goto failed

:found
%PYTHON% run.py lab %*
if %errorlevel%==0 exit /b 0

:failed
pause
exit /b 1
