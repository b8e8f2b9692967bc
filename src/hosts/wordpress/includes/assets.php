<?php
// The plugin's own copy of the games' files. A page with no game loads none of them.

namespace SixesSevens;

defined('ABSPATH') || exit;

function file_url(string $file): string
{
    return plugins_url($file, PLUGIN_FILE);
}

/** The time at which the plugin was unpacked, so that no browser mixes the files of two releases. */
function version(): string
{
    return (string) filemtime(PLUGIN_FILE);
}

function enqueue_script(string $name): void
{
    wp_enqueue_script('sixes-sevens-' . strtr($name, '/', '-'), file_url("dist/$name.js"), [], version(), true);
}

/** Holds each game's space until its script has run. */
function enqueue_placeholder(): void
{
    wp_enqueue_style('sixes-sevens-placeholder', file_url('dist/placeholder.css'), [], version());
}

// A classic theme prints its head before any game is rendered, and a style at the foot would come too late.
add_action('wp_enqueue_scripts', function (): void {
    $texts = array_column($GLOBALS['wp_query']->posts ?? [], 'post_content');
    foreach (['widget_block' => 'content', 'widget_text' => 'text'] as $option => $field) {
        array_push($texts, ...array_column(array_filter((array) get_option($option), 'is_array'), $field));
    }
    if (array_filter($texts, __NAMESPACE__ . '\has_game')) {
        enqueue_placeholder();
    }
});

/** In `$text`, or in a reusable block that it has. */
function has_game($text): bool
{
    preg_match_all('/<!-- wp:block \{"ref":(\d+)/', (string) $text, $reused);
    $all = $text . implode(array_map(fn($id): string => get_post_field('post_content', $id, 'raw'), $reused[1]));
    return array_filter(SHORTCODES, fn(string $name): bool => has_shortcode($all, $name)) || has_block('sixes-sevens/game', $all);
}

function register_editor_script(): void
{
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script('sixes-sevens-editor', file_url('editor.js'), $needs, version(), true);
    $site = ['embed' => file_url('dist/embed.html'), 'lang' => site_language(), 'hasServer' => server() !== ''];
    wp_add_inline_script('sixes-sevens-editor', 'var sixesSevensSite = ' . wp_json_encode($site) . ';', 'before');
}
