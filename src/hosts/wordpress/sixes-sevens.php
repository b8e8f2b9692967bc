<?php
/**
 * Plugin Name: Sixes and Sevens
 * Description: Dice games for any post: Sixes and Sevens, Pig, Yahtzee and a strategy lab. Add the Dice game block, or write [sixes_sevens].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace SixesSevens;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/attributes.php';
require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/storage-key.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/render.php';

add_action('init', function (): void {
    add_shortcode('sixes_sevens', fn($given): string => render(shortcode_attributes($given ?: [])));
    register_editor_script();
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
});
