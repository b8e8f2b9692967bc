// The script of a SCORM package, which runs after the games'. Outside a platform it does nothing.
import { ACTIVITIES } from './activities.js';
import { findApi, Platform } from './platform.js';
import { Pupil } from './pupil.js';

const api = findApi();
if (api) {
  const platform = new Platform(api);
  const line = document.querySelector<HTMLElement>('#standing')!;
  line.hidden = false;
  ACTIVITIES[line.dataset.activity as keyof typeof ACTIVITIES](new Pupil(platform, line));

  // A phone may close a hidden page with no further word.
  document.addEventListener('visibilitychange', () => document.hidden && platform.commit());
  addEventListener('pagehide', () => platform.leave());
  // A page that comes back by the Back button has already left the platform.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
