<?php
// Where in a visitor's browser each game is kept. No author's key can reach the site's own entries.

namespace SixesSevens;

defined('ABSPATH') || exit;

/** Counts the games of each kind in a post. */
function &places(int $post): array
{
    static $places = [];
    $places[$post] ??= [];
    return $places[$post];
}

// Themes and other plugins may render a post several times for one page.
add_filter('the_content', function ($content) {
    $places = &places((int) get_the_ID());
    $places = [];
    return $content;
}, 0);

/**
 * `$given` is the author's own key, and if that is empty the game remembers nothing. Without one, a game is known by
 * its post, its `$kind` and its place among those of that kind, so that a change of its options loses nothing.
 */
function storage_key(?string $given, string $kind): ?string
{
    // The sites of a network may share an origin.
    $prefix = 'sixes-sevens.wordpress.' . get_current_blog_id();
    if ($given !== null) {
        return trim($given) === '' ? null : "$prefix.named." . trim($given);
    }
    $post = doing_filter('the_content') ? (int) get_the_ID() : 0;
    $places = &places($post);
    $places[$kind] = ($places[$kind] ?? 0) + 1;
    return "$prefix.post-$post.$kind.$places[$kind]";
}
