// The Dice game block in WordPress's editor: its options, and embed.html as a live preview.
import type * as React from 'react';

type Attributes = Record<string, string | boolean | undefined>;

interface EditProps {
  attributes: Attributes;
  setAttributes(changes: Attributes): void;
  isSelected: boolean;
}

type Component = React.ComponentType<Record<string, unknown>>;

/** What is used of the editor's globals. Its `element` is its own copy of React. */
declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: Component; useBlockProps(): object };
  components: Record<'PanelBody' | 'SelectControl' | 'TextControl' | 'ToggleControl', Component>;
  element: typeof React;
};
declare const sixesSevensSite: { embed: string; lang: string; hasServer: boolean };

const { createElement: h, useEffect, useRef, useState } = wp.element;
const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

const GAMES = {
  '': 'Sixes and Sevens',
  pig: 'Pig',
  'two-dice-pig': 'Two-dice Pig',
  yahtzee: 'Yahtzee',
  lab: 'Strategy lab',
};

function Options({ attributes, setAttributes }: EditProps): React.ReactNode {
  const { game, daily, opponent } = attributes;
  const [isYahtzee, isLab] = [game === 'yahtzee', game === 'lab'];
  const set = (name: string) => (value: string | boolean) => setAttributes({ [name]: value || undefined });
  // The first choice is the game's default, and is not written.
  const menu = (name: string, label: string, choices: object, onChange = set(name)): React.ReactNode => {
    const options = Object.entries(choices).map(([value, text]) => ({ value, label: text }));
    return h(SelectControl, { label, options, value: attributes[name] ?? '', onChange });
  };
  const toggle = (name: string, label: string): React.ReactNode =>
    h(ToggleControl, { label, checked: !!attributes[name], onChange: set(name) });
  const chooseGame = (chosen: string | boolean): void =>
    setAttributes({
      game: chosen || undefined,
      goal: String(chosen).endsWith('pig') ? '100' : undefined,
      rules: undefined,
      opponent: undefined,
    });

  const [goal, mostGoal] = [attributes.goal ?? '', isLab ? 200 : 1000];
  const isGoodGoal = goal === '' || (/^\d+$/.test(String(goal)) && +goal >= 1 && +goal <= mostGoal);
  const help = isGoodGoal ? undefined : `Enter a whole number from 1 to ${mostGoal}. Until then it is 50.`;
  const hasOpponent = !isLab && !daily;
  const opponents = isYahtzee
    ? { '': 'Nobody', computer: 'The computer' }
    : { '': 'The computer', human: 'A friend' };
  const hasComputer = hasOpponent && (isYahtzee ? opponent === 'computer' : !opponent);
  return h(
    PanelBody,
    { title: 'The game' },
    menu('game', 'Game', GAMES, chooseGame),
    isYahtzee && menu('rules', 'Rules', { '': 'Official', house: 'House', triple: 'Triple' }),
    !isYahtzee &&
      h(TextControl, {
        label: 'Points to win',
        type: 'number',
        min: 1,
        max: mostGoal,
        placeholder: '50',
        value: goal,
        help,
        onChange: set('goal'),
      }),
    !isLab && toggle('daily', 'A new game each day'),
    hasOpponent && menu('opponent', 'Play against', opponents),
    hasComputer && menu('difficulty', 'Difficulty', { '': 'Hard', medium: 'Medium', easy: 'Easy' }),
    hasOpponent && toggle('real-dice', 'Players throw real dice, and enter them'),
    !isLab && menu('coach', 'Coach', { '': 'Off', on: 'On', after: 'After each choice' }),
    !isLab && toggle('trainer', 'A trainer that keeps players’ games'),
    menu('theme', 'Light or dark', { '': 'As the page', light: 'Light', dark: 'Dark' }),
    !isLab && toggle('locked', 'Players cannot change the settings'),
    hasOpponent && sixesSevensSite.hasServer && toggle('online', 'Offer Play online'),
    !daily &&
      h(TextControl, {
        label: 'My own name for what it saves',
        help: 'With a name, you can move the game and visitors keep their scores.',
        value: attributes['storage-key'] ?? '',
        onChange: set('storage-key'),
      }),
  );
}

/** The lab has fewer options than the games. */
const previewed = (game: unknown): string[] =>
  game === 'lab'
    ? ['game', 'goal', 'theme']
    : [
        'game',
        'rules',
        'goal',
        'daily',
        'opponent',
        'difficulty',
        'real-dice',
        'coach',
        'trainer',
        'theme',
        'locked',
      ];

function Preview({ attributes, isSelected }: EditProps): React.ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(544);
  useEffect(() => {
    // The editor may draw the post in a frame of its own.
    const view = frame.current!.ownerDocument.defaultView!;
    function onMessage({ source, data }: MessageEvent): void {
      if (source === frame.current?.contentWindow && data?.type === 'game-resize') setHeight(data.detail.height);
    }
    view.addEventListener('message', onMessage);
    return () => view.removeEventListener('message', onMessage);
  }, []);

  const query = new URLSearchParams({ lang: sixesSevensSite.lang });
  for (const name of previewed(attributes.game)) if (attributes[name]) query.set(name, String(attributes[name]));
  // The first press selects the block, and only later ones play.
  const style = {
    display: 'block',
    width: '100%',
    height,
    border: 0,
    pointerEvents: isSelected ? 'auto' : 'none',
  } as const;
  return h('iframe', { ref: frame, title: 'Preview of the game', src: `${sixesSevensSite.embed}?${query}`, style });
}

function Edit(props: EditProps): React.ReactNode {
  const options = h(wp.blockEditor.InspectorControls, null, h(Options, props));
  const note = h(
    'p',
    { style: { font: '13px system-ui, sans-serif' } },
    'This is a preview. Choose the game and its options in the editor’s Settings, under Block.',
  );
  return h('div', wp.blockEditor.useBlockProps(), options, h(Preview, props), props.isSelected && note);
}

// The server renders the tag, so an author's post holds only the block's comment, which WordPress lets stand.
wp.blocks.registerBlockType('sixes-sevens/game', { edit: Edit, save: () => null });
