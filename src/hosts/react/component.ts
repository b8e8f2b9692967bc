import { createComponent, type EventName, type ReactWebComponent } from '@lit/react';
import * as React from 'react';

/** The props by which placeholder.css, or a page's own CSS, styles the tag until its script has run. */
const IN_MARKUP = ['rules', 'fit', 'theme'];

/** `@lit/react` keeps each of the element's properties from React, and so from a server's HTML. This lets `markup` by. */
const react = {
  ...React,
  createElement: (tag: string, { markup, ...props }: { markup: object }) =>
    React.createElement(tag, { ...markup, ...props }),
} as typeof React;

/** A game's tag as a React component. */
export function gameComponent<
  Game extends HTMLElement,
  Events extends Record<string, EventName | string>,
>(options: {
  tagName: string;
  elementClass: new () => Game;
  displayName: string;
  events: Events;
}): ReactWebComponent<Game, Events> {
  const Tag = createComponent({ ...options, react }) as React.ElementType;
  const Component = React.forwardRef((props: object, ref) => {
    const markup = Object.fromEntries(Object.entries(props).filter(([name]) => IN_MARKUP.includes(name)));
    return React.createElement(Tag, { ...props, markup, ref });
  });
  Component.displayName = options.displayName;
  return Component as ReactWebComponent<Game, Events>;
}
