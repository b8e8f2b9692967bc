<?php
/**
 * Plugin Name: Sixes and Sevens
 * Description: Dice games for any post: Sixes and Sevens, Pig, Yahtzee, a party for a whole class and a strategy lab. Add the Dice game block, or write [sixes_sevens].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace SixesSevens;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;
/** The second is how the tag is spelt, and so how people remember it. */
const SHORTCODES = ['sixes_sevens', 'sixes-sevens'];

require __DIR__ . '/includes/attributes.php';
require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/storage-key.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/render.php';

add_action('init', function (): void {
    foreach (SHORTCODES as $name) {
        add_shortcode($name, '__return_empty_string');
    }
    register_editor_script();
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
});

// Only this filter has the shortcode's own text. WordPress's reading of it loses a value to a curly quote or a comma.
add_filter('pre_do_shortcode_tag', function ($output, $name, $parsed, $match) {
    return $output === false && in_array($name, SHORTCODES, true) ? render(shortcode_attributes($match[3])) : $output;
}, 10, 4);
