<?php
// Writes a game's tag, for the shortcode and the block alike.

namespace SixesSevens;

defined('ABSPATH') || exit;

/** As in `de-DE`. */
function site_language(): string
{
    return implode('-', array_slice(explode('_', get_locale()), 0, 2));
}

/** Brackets are escaped too, since WordPress would go on to run a shortcode in what a block has written. */
function as_text(string $value): string
{
    return strtr(htmlspecialchars($value, ENT_QUOTES | ENT_SUBSTITUTE), ['[' => '&#x5B;', ']' => '&#x5D;']);
}

/** Shown only to those who can mend it. */
function notice(string $text): string
{
    return current_user_can('edit_post', get_the_ID()) ? '<p><em>Only editors see this: ' . as_text($text) . '</em></p>' : '';
}

function render(array $given, string $wrapper = 'class="sixes-sevens-game"'): string
{
    $game = attribute($given, 'game') ?? '';
    $tag = tag_of($game);
    $notices = $tag ? '' : notice("there is no game called “{$game}”. Choose sixes-sevens, pig, two-dice-pig, yahtzee, party or lab.");
    $tag ??= 'sixes-sevens';
    $attributes = documented($tag, $given);
    if ($unknown = unknown($tag, $given)) {
        $notices .= notice('this game has no option called “' . implode('” or “', $unknown) . '”.');
    }
    $named = preg_replace('/[\W_]*party$/i', '', $game);
    if (preg_match('/pig$/', bare($named))) {
        $attributes += ['rules' => $named];
    } elseif (preg_match('/triple|house/', bare($game), $rules)) {
        $attributes += ['rules' => $rules[0]];
    }

    $kind = trim("$tag-" . ($tag === 'sixes-sevens-lab' ? '' : bare($attributes['rules'] ?? '')), '-');
    $isDaily = is_on($attributes['daily'] ?? null);
    $attributes['storage-key'] = $isDaily ? null : storage_key($attributes['storage-key'] ?? null, $kind);

    $lang = attribute($given, 'lang') ?? '';
    $isCode = preg_match('/^[a-z]{2,3}([-_]\w+)*$/i', $lang);
    $attributes['lang'] = $isCode ? strtr($lang, '_', '-') : site_language();
    if ($lang !== '' && !$isCode) {
        $notices .= notice("“{$lang}” is not a language’s code. Choose en, " . implode(', ', games('locales')) . '.');
    }
    $language = strtolower(strtok($attributes['lang'], '-'));
    if (in_array($language, games('locales'), true)) {
        enqueue_script("locales/$language");
    }

    if (is_on(attribute($given, 'online')) && in_array('server', games('attributes')[$tag], true)) {
        if (server() === '') {
            $notices .= notice('to play online, an administrator must name a game server under Settings, General.');
        } else {
            $attributes['server'] = server();
            enqueue_script('online');
        }
    }
    if (is_on($attributes['trainer'] ?? null)) {
        enqueue_script('trainer');
    }
    // Links leave out a page's query, and with plain permalinks the query is what names the post.
    if (doing_filter('the_content') && ($isDaily || isset($attributes['server'])) && get_permalink()) {
        $attributes += ['share-url' => get_permalink()];
    }
    enqueue_script($tag);
    enqueue_placeholder();

    $written = '';
    foreach (array_filter($attributes, 'is_string') as $name => $value) {
        $written .= " $name=\"" . as_text($value) . '"';
    }
    // A feed's reader runs no scripts.
    $content = is_feed() ? '<a href="' . esc_url(get_permalink()) . '">Play the dice game</a>' : "<$tag$written></$tag>";
    return "<div $wrapper>$content$notices</div>";
}

function render_block(array $given): string
{
    // The editor's own attributes, such as `align`, are for the wrapper.
    $options = array_diff_key($given, array_flip(['align', 'className', 'lock', 'metadata']));
    return render(block_attributes($options), get_block_wrapper_attributes());
}
