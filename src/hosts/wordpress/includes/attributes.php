<?php
// Reads what an author wrote. An author is not trusted with the site, so only a tag's documented attributes get through.

namespace SixesSevens;

defined('ABSPATH') || exit;

/** The build writes each tag's `attributes`, and the `locales`. */
function games(string $part): array
{
    static $games;
    $games ??= wp_json_file_decode(dirname(PLUGIN_FILE) . '/games.json', ['associative' => true]);
    return $games[$part];
}

/** A name without its case and punctuation: `playerOne`, `player_one` and `player-one` are the same. */
function bare(string $name): string
{
    return preg_replace('/[^a-z\d]/', '', strtolower($name));
}

/** Reads `name="value"` with any quotes or none, and commas between. A lone word is a switch, or the game's name. */
function shortcode_attributes(string $text): array
{
    $end = '(?![^\s,;/])';
    $forms = ["\"([^\"]*)\"$end", "'([^']*)'$end", "[“”„\"‘]([^=]*?)[“”″\"’]$end", "[“\"']?(\S*?)[”\"']?[,;]?(?!\S)"];
    $pattern = '~([^\W_][\w-]*)(?:\s*=\s*(?|' . implode('|', $forms) . '))?~u';
    preg_match_all($pattern, str_replace('&nbsp;', ' ', $text), $pairs, PREG_SET_ORDER);
    $attributes = [];
    foreach ($pairs as $pair) {
        $namesGame = count($pair) === 2 && tag_of($pair[1]) && attribute($attributes, 'game') === null;
        [$name, $value] = $namesGame ? ['game', $pair[1]] : [$pair[1], $pair[2] ?? ''];
        $attributes[$name] = html_entity_decode($value, ENT_QUOTES | ENT_HTML5);
    }
    return $attributes;
}

/** A block's switches are true or false, and WordPress escapes the text of an author's blocks. */
function block_attributes(array $given): array
{
    $set = array_filter($given, fn($value): bool => is_scalar($value) && $value !== false && $value !== '');
    return array_map(fn($value): string => $value === true ? '' : html_entity_decode($value, ENT_QUOTES | ENT_HTML5), $set);
}

/** The value of the last attribute that is called `$wanted`, however that is spelt. */
function attribute(array $given, string $wanted): ?string
{
    $found = null;
    foreach ($given as $name => $value) {
        $found = bare($name) === bare($wanted) ? $value : $found;
    }
    return $found;
}

function is_on(?string $value): bool
{
    return $value !== null && !in_array(bare($value), ['false', 'off', 'no', '0'], true);
}

/** The tag that `game` names, as in embed.html, or null if it names none. */
function tag_of(string $game): ?string
{
    $tags = [
        '/lab$/' => 'sixes-sevens-lab',
        '/party$/' => 'sixes-sevens-party',
        '/yahtzee/' => 'yahtzee-game',
        '/^(six.*)?$|pig$/' => 'sixes-sevens',
    ];
    foreach ($tags as $pattern => $tag) {
        if (preg_match($pattern, bare($game))) {
            return $tag;
        }
    }
    return null;
}

/** Those of `$given` that `$tag` documents, but for the server, which is an administrator's to name. */
function documented(string $tag, array $given): array
{
    $names = array_diff(games('attributes')[$tag], ['server']);
    $values = array_map(fn(string $name): ?string => attribute($given, $name), $names);
    return array_filter(array_combine($names, $values), 'is_string');
}

/** The names in `$given` that mean nothing to `$tag`, or to the plugin. */
function unknown(string $tag, array $given): array
{
    $known = array_map(__NAMESPACE__ . '\bare', [...array_keys(documented($tag, $given)), 'game', 'lang', 'online']);
    return array_filter(array_keys($given), fn($name): bool => !in_array(bare($name), $known, true));
}
