import type { Preview } from '@storybook/web-components-vite';
import '../src/i18n/locales/ar/index.js';
import '../src/i18n/locales/de/index.js';
import '../src/i18n/locales/es/index.js';
import '../src/i18n/locales/fr/index.js';
import '../src/i18n/locales/zh/index.js';
import '../src/games/sixes/index.js';
import '../src/games/yahtzee/index.js';

export default {
  parameters: {
    controls: { expanded: true },
    options: { storySort: { order: ['Sixes and Sevens', 'Yahtzee', 'Die', 'Skins', 'Statecharts'] } },
  },
} satisfies Preview;
