<?php
// Gives, as events, what fails a run of PHPUnit 10 or later and is missing from its log.

use PHPUnit\TestRunner\TestResult\Facade;

return static function (): array {
    $events = [];
    try {
        $result = Facade::result();
        foreach ([...$result->testErroredEvents(), ...$result->testFailedEvents()] as $event) {
            if (strpos(get_class($event), 'AfterLastTestMethod') !== false) {
                [$method, $thrown] = [$event->calledMethod(), $event->throwable()];
                $message = "{$method->className()}::{$method->methodName()}: " . trim($thrown->description());
                $file = (new ReflectionClass($method->className()))->getFileName();
                $events[] = ['event' => 'error', 'kind' => 'setup', 'file' => $file, 'error' => ['message' => $message, 'stack' => $thrown->stackTrace()]];
            }
        }
        // A data provider that throws, or gives nothing.
        foreach (array_merge(...array_values($result->testTriggeredPhpunitErrorEvents())) as $event) {
            $test = $event->test();
            $place = ['file' => $test->file(), 'line' => $test->isTestMethod() ? $test->line() : 1];
            $events[] = $place + ['event' => 'error', 'kind' => 'setup', 'error' => ['message' => $event->message()]];
        }
        if ($result->hasTestRunnerTriggeredWarningEvents()) {
            $events[] = ['event' => 'inexcusable', 'why' => 'PHPUnit has a warning of its own, which fails a run too'];
        }
    } catch (Error $changed) {
        $message = "PHPUnit has no list of its errors: {$changed->getMessage()}";
        $events[] = ['event' => 'error', 'kind' => 'changed-extra', 'error' => ['message' => $message]];
        $events[] = ['event' => 'inexcusable', 'why' => $message];
    }
    return $events;
};
