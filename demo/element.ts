export function createElement<Kind extends HTMLElement>(tag: string, attributes: Record<string, string>): Kind {
  const element = document.createElement(tag) as Kind;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
