@echo off
rem Stands on PATH for a program whose hook is a wrapper, such as go. node-path names the Node that runs test-runner.
setlocal
set /p TEST_RUNNER_NODE=<"%~dp0node-path"
set "TEST_RUNNER_NODE_OPTIONS=%NODE_OPTIONS%"
set NODE_OPTIONS=
"%TEST_RUNNER_NODE%" "%~dp0..\wrap.cjs" %~n0 %*
exit /b %errorlevel%
