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
  components: Record<
    'PanelBody' | 'SelectControl' | 'TextareaControl' | 'TextControl' | 'ToggleControl',
    Component
  >;
  element: typeof React;
};
declare const sixesSevensSite: { embed: string; lang: string; hasServer: boolean };

const { createElement: h, useEffect, useRef, useState } = wp.element;
const { PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

const RULES = { '': 'Sixes and Sevens', pig: 'Pig', 'two-dice-pig': 'Two-dice Pig' };
const GAMES = { ...RULES, yahtzee: 'Yahtzee', party: 'Party, for a class or a family', lab: 'Strategy lab' };

const DUEL_OPTIONS = [
  'daily',
  'opponent',
  'difficulty',
  'real-dice',
  'coach',
  'trainer',
  'theme',
  'locked',
  'online',
];
const OPTIONS: Record<string, string[]> = {
  yahtzee: ['rules', ...DUEL_OPTIONS],
  party: ['rules', 'rounds', 'players', 'real-dice', 'theme', 'locked'],
  lab: ['goal', 'theme'],
};

/** The block's attributes that `game` takes, beside `storage-key`. */
const optionsOf = (game: unknown): string[] => OPTIONS[String(game)] ?? ['rules', 'goal', ...DUEL_OPTIONS];

function Options({ attributes, setAttributes }: EditProps): React.ReactNode {
  const { game, opponent, players = '' } = attributes;
  const [isYahtzee, isParty] = [game === 'yahtzee', game === 'party'];
  const takes = (name: string): boolean => optionsOf(game).includes(name);
  const daily = takes('daily') && attributes.daily;
  const set = (name: string) => (value: string | boolean) => setAttributes({ [name]: value || undefined });
  // The first choice is the game's default, and is not written.
  const menu = (name: string, label: string, choices: object, onChange = set(name)): React.ReactNode => {
    const options = Object.entries(choices).map(([value, text]) => ({ value, label: text }));
    return h(SelectControl, { label, options, value: attributes[name] ?? '', onChange });
  };
  const toggle = (name: string, label: string): React.ReactNode =>
    takes(name) && h(ToggleControl, { label, checked: !!attributes[name], onChange: set(name) });
  function number(name: string, label: string, usual: number, max: number): React.ReactNode {
    const value = attributes[name] ?? '';
    const isGood = value === '' || (/^\d+$/.test(String(value)) && +value >= 1 && +value <= max);
    const help = isGood ? undefined : `Enter a whole number from 1 to ${max}. Until then it is ${usual}.`;
    const limits = { type: 'number', min: 1, max, placeholder: String(usual) };
    return takes(name) && h(TextControl, { label, ...limits, value, help, onChange: set(name) });
  }
  function chooseGame(chosen: string | boolean): void {
    // An option with no control could never be taken out again.
    const unused = optionsOf(game).filter((name) => !optionsOf(chosen).includes(name));
    setAttributes({
      ...Object.fromEntries([...unused, 'rules', 'opponent'].map((name) => [name, undefined])),
      game: chosen || undefined,
      goal: String(chosen).endsWith('pig') ? '100' : undefined,
    });
  }

  const hasOpponent = takes('opponent') && !daily;
  const opponents = isYahtzee
    ? { '': 'Nobody', computer: 'The computer' }
    : { '': 'The computer', human: 'A friend' };
  const hasComputer = hasOpponent && (isYahtzee ? opponent === 'computer' : !opponent);
  return h(
    PanelBody,
    { title: 'The game' },
    menu('game', 'Game', GAMES, chooseGame),
    isYahtzee && menu('rules', 'Rules', { '': 'Official', house: 'House', triple: 'Triple' }),
    isParty && menu('rules', 'Rules', RULES),
    number('goal', 'Points to win', 50, game === 'lab' ? 200 : 1000),
    number('rounds', 'Rounds', 5, 20),
    isParty &&
      h(TextareaControl, {
        label: 'Names',
        help: 'Up to 40, one to a line or with commas. Every visitor can read them, so add pupils’ names in the game instead.',
        value: players,
        onChange: set('players'),
      }),
    toggle('daily', 'A new game each day'),
    hasOpponent && menu('opponent', 'Play against', opponents),
    hasComputer && menu('difficulty', 'Difficulty', { '': 'Hard', medium: 'Medium', easy: 'Easy' }),
    !daily && toggle('real-dice', 'Players throw real dice, and enter them'),
    takes('coach') && menu('coach', 'Coach', { '': 'Off', on: 'On', after: 'After each choice' }),
    toggle('trainer', 'A trainer that keeps players’ games'),
    menu('theme', 'Light or dark', { '': 'As the page', light: 'Light', dark: 'Dark' }),
    toggle('locked', 'Players cannot change the settings'),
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

/** embed.html takes no server. */
const previewed = (game: unknown): string[] => ['game', ...optionsOf(game).filter((name) => name !== 'online')];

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
