import type { GameTypes } from '../../core/definition.js';
import type { Snapshot } from '../../core/store/types.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import type { View } from '../../ui/view.js';
import { DailyBackend, seriesOf } from './backend.js';
import { boardExtensions, isYesterdays } from './board.js';
import type { DailyGame, DailySnapshot, DailyView } from './daily-game.js';
import { dailyEnding } from './ending.js';
import { DAILY_MESSAGES } from './messages.js';
import type { DailySummary } from './summary.js';

const isDaily = <T extends GameTypes>(view?: View<T>): view is DailyView<T, string> => !!view && 'daily' in view;

/** Plays today's game, while the page has `daily`. */
export function dailyPlugin<T extends GameTypes>(
  { host, definition, store }: PluginContext<T, { daily: boolean }>,
  dailyGame: DailyGame<T>,
): Plugin<T> {
  let backend: DailyBackend<T>;
  /** The id of the finished game on the table. Its ending opens by itself only once. */
  let finishedId: string | null = null;
  const showResult = (): boolean =>
    store.dispatch({ type: 'replace', pick: (present) => backend.storage.countedGameFor(present) });

  return {
    messages: { common: DAILY_MESSAGES, ...dailyGame.messages },

    backend(page) {
      if (!host.daily) return null;
      return {
        key: `daily ${seriesOf(definition, page)}`,
        open: (callbacks) => (backend = new DailyBackend(definition, dailyGame, page, callbacks)),
      };
    },

    summary({ game, daily }: Snapshot<T> & Partial<DailySnapshot>): { daily: DailySummary } | undefined {
      return daily && { daily: { date: game.daily!.date, counts: game.daily!.counts, streak: daily.streak } };
    },

    extensions(view) {
      if (!isDaily(view)) return {};
      return {
        ...boardExtensions(view, showResult),
        panel: (usual) =>
          view.panels.name === 'ending' ? dailyEnding(view, dailyGame.report(view), showResult) : usual,
        // A daily game is shared from its ending, with its date.
        shareResult: () => null,
        notSaved: () => view.t('streakNotKept'),
      };
    },

    onChange(view, previous) {
      const { panels, narrator, game } = view;
      const before = finishedId;
      finishedId = isDaily(view) && view.phase === 'won' ? game.id : null;
      if (!finishedId && panels.name === 'ending') panels.show(null);
      if (finishedId && finishedId !== before) panels.showUnasked('ending', previous?.game.id === game.id);

      const wasYesterdays = isDaily(previous) && isYesterdays(previous);
      if (isDaily(view) && isYesterdays(view)) {
        if (!wasYesterdays) narrator.remark(view.t('yesterdayHint'));
      } else if (wasYesterdays) narrator.withdraw(previous.t('yesterdayHint'));
    },
  };
}
