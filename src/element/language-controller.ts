import type { ReactiveController, ReactiveElement } from 'lit';
import { ignoredMessage } from '../core/options.js';
import { createTranslator, findLanguage, isLanguageCode, type Translator } from '../i18n/translator.js';
import { registry, type MessageTables } from '../i18n/registry.js';

/** `node`, and the host of each shadow root round it. */
function withHosts(node: Element): Element[] {
  // `instanceof` would miss a root that another window made.
  const root = node.getRootNode() as ShadowRoot;
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host ? [node, ...withHosts(root.host)] : [node];
}

const observedRoots = new WeakSet<Node>();
const notifyWatchers = (): void => registry.watchers.forEach((watcher) => watcher());

const warnedOf = new Set<string>();

/** A code with no locale gets no warning: that is any page in a language that the games do not speak. */
function warnIfUnreadable({ localName }: Element, lang: string): void {
  if (!lang || warnedOf.has(lang) || isLanguageCode(lang) || findLanguage(lang)) return;
  warnedOf.add(lang);
  console.warn(`<${localName}> ${ignoredMessage('lang', lang, 'a language code, such as de or pt-BR')}`);
}

/** Follows the `lang` that an element inherits, and the locales that the page registers. */
export class LanguageController<Key extends string> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #english: () => MessageTables[];
  #lang = '';
  #locales: unknown[] = [];
  #translator: Translator<Key> | null = null;

  constructor(host: ReactiveElement, english: () => MessageTables[]) {
    this.#host = host;
    this.#english = english;
    host.addController(this);
  }

  get t(): Translator<Key> {
    const marked = withHosts(this.#host)
      .map((node) => node.closest('[lang]'))
      .find(Boolean);
    const lang = marked?.getAttribute('lang') ?? '';
    const locales = [...registry.locales.values()];
    if (!this.#translator || lang !== this.#lang || locales.some((locale, at) => locale !== this.#locales[at])) {
      this.#translator = createTranslator(lang, ...this.#english());
      warnIfUnreadable(this.#host, lang);
      this.#lang = lang;
      this.#locales = locales;
    }
    return this.#translator;
  }

  readonly #check = (): void => {
    const before = this.#translator;
    if (this.t !== before) this.#host.requestUpdate();
  };

  hostConnected(): void {
    registry.watchers.add(this.#check);
    for (const root of withHosts(this.#host).map((node) => node.getRootNode())) {
      // One observer serves a whole tree, and holds on to no element.
      if (!observedRoots.has(root))
        new MutationObserver(notifyWatchers).observe(root, { subtree: true, attributeFilter: ['lang'] });
      observedRoots.add(root);
    }
    this.#check();
  }

  hostDisconnected(): void {
    registry.watchers.delete(this.#check);
  }
}
