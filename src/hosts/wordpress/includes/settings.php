<?php
// The one setting, under Settings, General, which only an administrator can open.

namespace SixesSevens;

defined('ABSPATH') || exit;

const SERVER_OPTION = 'sixes_sevens_server';

function server(): string
{
    return (string) get_option(SERVER_OPTION, '');
}

/** A faulty address leaves the last one in force. */
function read_server($typed): string
{
    $text = trim((string) $typed);
    $address = $text === '' || preg_match('~^[a-z]+:(?!\d)|^/~i', $text) ? $text : "https://$text";
    if ($address === '' || preg_match('~^(http|ws)s?://[^\s/@?#"<>]+(/[^\s?#"<>]*)?$~i', $address)) {
        return $address;
    }
    add_settings_error(SERVER_OPTION, 'address', 'The dice games’ server was not changed. Enter a web address, such as https://play.example.org.');
    return server();
}

add_action('admin_init', function (): void {
    register_setting('general', SERVER_OPTION, ['sanitize_callback' => __NAMESPACE__ . '\read_server']);
    add_settings_field(SERVER_OPTION, 'Dice games’ server', function (): void {
        printf(
            '<input id="%1$s" name="%1$s" value="%2$s" class="regular-text code" placeholder="https://play.example.org">' .
                '<p class="description">Only for playing online. If you run a game server, authors can then offer it in a game.</p>',
            SERVER_OPTION,
            esc_attr(server())
        );
    }, 'general', 'default', ['label_for' => SERVER_OPTION]);
});
