<?php
// From version 10, PHPUnit leaves what a test has printed out of its log. It takes listeners only for a moment, and
// not from the command line. It opens the log in that moment, so a filter on that stream is the way in.

final class TestRunnerPrintedOutput extends php_user_filter
{
    public static Closure $onChanged;
    /** A message to write before the next one. */
    public static string $pending = '';

    public function onCreate(): bool
    {
        try {
            if (interface_exists(PHPUnit\Event\Test\PrintedUnexpectedOutputSubscriber::class)) {
                PHPUnit\Event\Facade::instance()->registerSubscriber(self::listener());
            }
        } catch (Throwable $changed) {
            (self::$onChanged)("PHPUnit takes no listener for what tests print: {$changed->getMessage()}");
        }
        return true;
    }

    public function filter($in, $out, &$consumed, $closing): int
    {
        while ($bucket = stream_bucket_make_writeable($in)) {
            $consumed += $bucket->datalen;
            $bucket->data = self::$pending . $bucket->data;
            self::$pending = '';
            stream_bucket_append($out, $bucket);
        }
        return PSFS_PASS_ON;
    }

    private static function listener(): object
    {
        return new class () implements PHPUnit\Event\Test\PrintedUnexpectedOutputSubscriber {
            public function notify(PHPUnit\Event\Test\PrintedUnexpectedOutput $event): void
            {
                $text = strtr(substr($event->output(), -16000), ['|' => '||', "'" => "|'", "\n" => '|n', "\r" => '|r']);
                TestRunnerPrintedOutput::$pending = "##teamcity[testStdOut out='$text']\n";
            }
        };
    }
}

/** Gives the address under which PHPUnit is to open the log. */
return static function (string $log, Closure $onChanged): string {
    TestRunnerPrintedOutput::$onChanged = $onChanged;
    stream_filter_register('test-runner', TestRunnerPrintedOutput::class);
    return "php://filter/write=test-runner/resource=$log";
};
