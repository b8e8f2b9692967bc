import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { action } from 'storybook/actions';
import manifest from '../custom-elements.json';
import { playScene, runsOn, type AnyGame, type Scene } from './scenes.js';
import { suitScene } from './suit-scene.js';

type Args = Record<string, unknown>;

const declarationOf = (tag: string) =>
  manifest.modules.map(({ declarations }) => declarations[0]).find(({ tagName }) => tagName === tag)!;

function controlFor(type: string): ArgTypes[string] {
  if (type.startsWith("'")) return { control: 'select', options: type.match(/(?<=')[\w-]+(?=')/g)! };
  return { control: type === 'boolean' ? 'boolean' : type.startsWith('number') ? 'number' : 'text' };
}

/** The API table and the controls of a tag, from the manifest. */
function argTypesOf(tag: string): ArgTypes {
  const { attributes, members, events, cssParts, cssProperties, cssStates } = declarationOf(tag);
  const rows = (category: string, items: { name: string; description?: string }[]) =>
    items.map(({ name, description }) => [
      `${category} ${name}`,
      { name, description, control: false, table: { category } },
    ]);
  const controls = attributes.map(({ name, description, type, default: fallback }) => [
    name,
    {
      description,
      ...controlFor(type.text),
      table: { category: 'attributes', type: { summary: type.text }, defaultValue: { summary: fallback } },
    },
  ]);
  return Object.fromEntries([
    ...controls,
    [
      'lang',
      {
        control: 'select',
        options: ['en', 'es', 'fr', 'de', 'zh', 'ar'],
        description: 'Inherited from the page.',
        table: { category: 'attributes' },
      },
    ],
    ...rows(
      'properties',
      members.filter((member) => member.kind === 'field' && !('attribute' in member)),
    ),
    ...rows(
      'methods',
      members.filter(({ kind }) => kind === 'method'),
    ),
    ...rows('events', events),
    ...rows('parts', cssParts),
    ...rows('CSS properties', cssProperties),
    ...rows('states', cssStates),
  ]);
}

const appliedArgs = new WeakMap<Element, Args>();

/** Sets only the attributes whose controls have changed, so that the game goes on while they are tried. */
function apply(element: Element, args: Args, scene?: Scene, properties?: object): void {
  const applied = appliedArgs.get(element);
  appliedArgs.set(element, { ...args });
  for (const name of Object.keys({ ...applied, ...args })) {
    const value = args[name];
    if (value === applied?.[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  if (applied) return;
  Object.assign(element, properties);
  for (const { name } of declarationOf(element.localName).events) {
    element.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
  }
  if (!scene) return;
  element.setAttribute('data-rests-in', scene.phase);
  const play = async () => {
    if (!element.isConnected) return void requestAnimationFrame(play);
    await (scene.play?.(element as HTMLElement) ?? playScene(element as AnyGame, scene));
    element.toggleAttribute('data-at-rest');
  };
  requestAnimationFrame(play);
}

/** On a page these wait for the next game. A story plays its scene again instead, so that the control is seen to work. */
const NEXT_GAME = [
  'goal',
  'opponent',
  'difficulty',
  'starter',
  'start-at',
  'seed',
  'deal',
  'daily',
  'real-dice',
  'rules',
  'players',
  'rounds',
];

export function renderElement(tag: string, controls: Args, written?: Scene, properties?: object) {
  const scene = written && tag === 'sixes-sevens' ? suitScene(written, controls) : written;
  const moved = scene?.attributes !== written?.attributes;
  const args: Args = moved ? { ...controls, 'start-at': scene!.attributes['start-at'] } : controls;
  const name = unsafeStatic(tag);
  const element = html`<${name} ${ref((node) => node && apply(node, args, scene, properties))}></${name}>`;
  return html`${keyed(JSON.stringify(NEXT_GAME.map((attribute) => args[attribute])), element)}`;
}

export function metaFor(tag: string): Meta {
  const markup = (_: string, { args }: { args: Args }) =>
    `<${tag}${Object.entries(args)
      .map(([name, value]) => (value === false ? '' : value === true ? ` ${name}` : ` ${name}="${value}"`))
      .join('')}></${tag}>`;
  return {
    argTypes: argTypesOf(tag),
    render: (args, { parameters }) => renderElement(tag, args, parameters.scene, parameters.properties),
    parameters: {
      docs: { description: { component: declarationOf(tag).description }, source: { transform: markup } },
    },
  };
}

/** A story that plays the real game until it rests in the scene's phase. */
export function restingIn(scene: Scene, attributes: Args = {}): StoryObj {
  const paused = runsOn(scene.phase);
  return { args: { ...scene.attributes, ...(paused && { paused }), ...attributes }, parameters: { scene } };
}
