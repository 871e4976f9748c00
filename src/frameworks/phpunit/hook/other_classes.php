<?php
// Gives the names of the test classes that other shards run.

return static function (array $shard): array {
    $owners = [];
    $linked = [];
    foreach ($shard['owners'] as $file => $owner) {
        $source = file_get_contents("{$shard['root']}/$file");
        $name = basename($file, '.php');
        preg_match('/(?:^|;|<\?php)\s*namespace\s+([\w\\\\]+)/m', $source, $namespace);
        $owners[ltrim(($namespace[1] ?? '') . "\\$name", '\\')] = $owner;
        preg_match_all('/(?:@depends\s+(?:\S+ +)??|Depends(?:External|OnClass)\w*\(\s*)[\w\\\\]*?(\w+)::/', $source, $needed);
        if ($needed[1]) {
            array_push($linked, $name, ...$needed[1]);
        }
    }
    // PHPUnit skips a test whose dependency has not run, so classes that depend on each other stay together.
    $shared = null;
    foreach ($owners as $class => $owner) {
        if (in_array(preg_replace('/.*\\\\/', '', $class), $linked, true)) {
            $owners[$class] = $shared ??= $owner;
        }
    }
    return array_keys(array_filter($owners, static fn (int $owner): bool => $owner !== $shard['index']));
};
