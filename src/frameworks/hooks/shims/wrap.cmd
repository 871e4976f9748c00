@echo off
rem Stands on PATH for a program whose hook is a wrapper, such as go. TEST_RUNNER_NODE names the Node that runs test-runner.
setlocal
if not defined TEST_RUNNER_NODE set TEST_RUNNER_NODE=node
set "TEST_RUNNER_NODE_OPTIONS=%NODE_OPTIONS%"
set NODE_OPTIONS=
"%TEST_RUNNER_NODE%" "%~dp0..\wrap.cjs" %~n0 %*
exit /b %errorlevel%
