<?php
// Gives the methods that the tests chosen by a filter depend on, within these files. PHPUnit skips them without those.

return static function (array $files, string $pattern): array {
    $needed = [];
    foreach ($files as $file) {
        $source = file_get_contents($file);
        preg_match('/(?:^|;|<\?php)\s*namespace\s+([\w\\\\]+)/m', $source, $namespace);
        $class = ltrim(($namespace[1] ?? '') . '\\' . basename($file, '.php'), '\\');
        $pieces = preg_split('/\bfunction\s+(\w+)\s*\(/', $source, -1, PREG_SPLIT_DELIM_CAPTURE);
        $needs = [];
        for ($at = 1; $at < count($pieces); $at += 2) {
            preg_match_all('/(?:@depends\s+(?:!?\w*[cC]lone\s+)?|\bDepends(?:Using\w+)?\(\s*[\'"])(\w+)\b(?![:\\\\])/', $pieces[$at - 1], $names);
            $needs[$pieces[$at]] = $names[1];
        }
        $chosen = array_values(array_filter(array_keys($needs), static fn (string $method): bool => (bool) preg_match("/$pattern/", "$class::$method")));
        for ($at = 0; $at < count($chosen); $at++) {
            foreach (array_diff($needs[$chosen[$at]] ?? [], $chosen) as $method) {
                $chosen[] = $method;
                $needed[] = "$class::$method";
            }
        }
    }
    return $needed;
};
