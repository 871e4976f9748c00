<?php
// PHP runs this before every script of a suite. For PHPUnit it adds a log that streams, and the selection.

(static function (): void {
    $given = $_SERVER['argv'] ?? [];
    $listsOnly = preg_grep('/^--(version|help|list-|generate-|migrate-)/', $given);
    if (!preg_match('/^(phpunit(\.phar)?|pest)$/', basename($given[0] ?? '')) || $listsOnly || getenv('TEST_RUNNER_PHPUNIT')) {
        return;
    }
    // A PHPUnit that a test starts is not recorded.
    putenv('TEST_RUNNER_PHPUNIT=1');
    $settings = json_decode(file_get_contents(dirname(__DIR__) . '/settings.json'), true);
    $stem = $settings['eventsDirectory'] . '/' . (int) (microtime(true) * 1000) . '-' . getmypid();
    $write = static function (array $event) use ($stem): void {
        file_put_contents("$stem.events", json_encode($event, JSON_INVALID_UTF8_SUBSTITUTE) . "\n", FILE_APPEND);
    };
    $write(['event' => 'begin', 'runner' => 'phpunit', 'cwd' => getcwd()]);

    $warn = static fn (string $message) => $write(['event' => 'error', 'kind' => 'changed-extra', 'error' => ['message' => $message]]);
    // Pest does more with this flag than PHPUnit does.
    $log = basename($given[0]) === 'pest' ? "$stem.log" : (require __DIR__ . '/printed_output.php')("$stem.log", $warn);
    $added = ['--log-teamcity', $log, ...$settings['args']];
    $quote = static fn (string $text): string => str_replace(' › ', '::', preg_quote($text, '/'));
    $anyOf = static fn (array $patterns): string => '.*(?i:' . implode('|', $patterns) . ')';
    $pattern = '';
    if ($settings['filters']) {
        $methods = preg_replace('/ with data set .*/s', '', $settings['filters']);
        $needed = (require __DIR__ . '/needed_tests.php')($settings['files'], $anyOf(array_map($quote, $methods)));
        $whole = static fn (string $name): string => $quote($name) . '\b';
        $exact = static fn (string $name): string => $quote($name) . (empty($settings['order']['isExact']) ? '' : '$');
        $pattern = $anyOf([...array_map($exact, $settings['filters']), ...array_map($whole, $needed)]);
    }
    $others = isset($settings['shard']) ? array_map($quote, (require __DIR__ . '/other_classes.php')($settings['shard'])) : [];
    if ($others) {
        $pattern = '^(?!(?:' . implode('|', $others) . ')::)' . $pattern;
    }
    if ($pattern && @preg_match("/$pattern/", '') === false) {
        exit("test-runner: the suite has too many classes for one PHPUnit filter. Split it into several suites.\n");
    }
    if ($pattern) {
        array_push($added, '--filter', "/$pattern/");
    }
    if ($settings['coverage'] === 'on' && !preg_grep('/^--coverage-clover/', $given)) {
        if (extension_loaded('pcov') || extension_loaded('xdebug')) {
            array_push($added, '--coverage-clover', "$stem.xml", '--coverage-filter', is_dir('app') ? 'app' : 'src');
            $write(['event' => 'report', 'holds' => 'coverage', 'path' => "$stem.xml"]);
        } else {
            $write(['event' => 'coverage-tool-missing', 'tool' => 'pcov']);
        }
    }
    // From version 11, a second `--filter` fails the run.
    foreach ($pattern ? preg_grep('/^--filter(=|$)/', $given) : [] as $at => $flag) {
        unset($given[$at], $given[$flag === '--filter' ? $at + 1 : $at]);
    }
    $words = (require __DIR__ . '/chosen_tests.php')([...array_values($given), ...$added], $settings);
    if (!$words) {
        $write(['event' => 'end']);
        exit(0);
    }
    $GLOBALS['argv'] = $_SERVER['argv'] = $words;
    $GLOBALS['argc'] = $_SERVER['argc'] = count($_SERVER['argv']);

    $write(['event' => 'report', 'holds' => 'results', 'path' => "$stem.log"]);
    register_shutdown_function(static function () use ($write, $stem): void {
        $fatal = error_get_last();
        if ($fatal && $fatal['type'] & (E_ERROR | E_PARSE | E_COMPILE_ERROR)) {
            $kind = preg_match('/ParseError|syntax error/', $fatal['message']) ? 'compile' : 'aborted';
            $write(['event' => 'error', 'kind' => $kind, 'file' => $fatal['file'], 'line' => $fatal['line'], 'error' => ['message' => $fatal['message']]]);
        } elseif (!is_file("$stem.log") && class_exists(PHPUnit\Framework\Assert::class, false) && PHPUnit\Framework\Assert::getCount() > 0) {
            // Tests have run, so it has not taken its arguments from where we have put ours.
            $message = "PHPUnit does not read its arguments from `\$_SERVER['argv']`";
            $write(['event' => 'error', 'kind' => 'changed', 'error' => ['message' => $message]]);
            $write(['event' => 'inexcusable', 'why' => $message]);
        } elseif (is_file("$stem.log") && class_exists(PHPUnit\Event\Facade::class, false)) {
            array_map($write, (require __DIR__ . '/unlogged_errors.php')());
        }
        $write(['event' => 'end']);
    });
})();
