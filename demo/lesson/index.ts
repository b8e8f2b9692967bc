// The lesson, on the site, in a file of its own, or in a SCORM package. Its address says what is on show:
// `?rules=pig` is the game, `#step-2`, `#teacher` or `#worksheet` the view, and `?puzzle=4-19-12` one puzzle alone.
import { html, nothing, render, type TemplateResult } from 'lit';
import { RULES_OPTION } from '../../src/games/sixes/rule-sets.js';
import { titleOf } from '../../src/hosts/iframe/titles.js';
import { LESSONS } from './lessons.js';
import { linkedPuzzle } from './linked-puzzle.js';
import { PupilView, STEP_NAMES } from './pupil-view.js';
import { TeacherView } from './teacher-view.js';
import { worksheet } from './worksheet.js';

const box = document.getElementById('lesson')!;
const query = new URLSearchParams(location.search);
/** In a school's platform: one game, the steps alone, and nothing in this browser's storage. */
const packagedRules = box.dataset.packaged;
const rules = RULES_OPTION.parse(packagedRules ?? query.get('rules') ?? '');
const lesson = LESSONS.find((each) => each.rules === rules) ?? LESSONS[0];

function menus(view: string): TemplateResult {
  const link = (href: string, name: string, isCurrent: boolean): TemplateResult =>
    html`<a href=${href} aria-current=${isCurrent ? 'true' : nothing}>${name}</a>`;
  const games = LESSONS.map(({ rules }) =>
    link(`?rules=${rules}${location.hash}`, titleOf('sixes-sevens', rules), rules === lesson.rules),
  );
  return html`
    <div class="menus">
      <nav aria-label="The lesson’s parts">
        ${link('#step-0', 'Pupils', view === 'pupil')} ${link('#teacher', 'Teacher', view === 'teacher')}
        ${link('#worksheet', 'Worksheet', view === 'worksheet')}
      </nav>
      <nav aria-label="The lesson’s game">${games}</nav>
    </div>
  `;
}

function showLesson(): void {
  const pupil = new PupilView(lesson, { isPackaged: !!packagedRules, onChange: draw });
  let teacher: TeacherView | undefined;
  document.title = `A lesson: roll or ${lesson.pass}?`;

  function draw(): void {
    const view =
      (!packagedRules && ['teacher', 'worksheet'].find((name) => location.hash === `#${name}`)) || 'pupil';
    if (view === 'teacher')
      teacher ??= new TeacherView(lesson, { isOnSite: 'site' in box.dataset, onChange: draw });
    // The pupils' games stay in the page, so that a look at another view loses none of them.
    render(
      html`
        <div class="top"><h1>${document.title}</h1>${packagedRules ? nothing : menus(view)}</div>
        <div ?hidden=${view !== 'pupil'}>${pupil.render()}</div>
        ${view === 'teacher' ? teacher!.render() : nothing} ${view === 'worksheet' ? worksheet(lesson) : nothing}
      `,
      box,
    );
  }

  async function follow(): Promise<void> {
    const step = STEP_NAMES.findIndex((_, at) => location.hash === `#step-${at}`);
    const opening = (step >= 0 || !location.hash) && pupil.open(Math.max(step, 0));
    draw();
    await opening;
    if (!location.hash) return;
    scrollTo(0, 0);
    [...box.querySelectorAll('h2')].find((heading) => heading.checkVisibility())?.focus({ preventScroll: true });
  }

  // The site's own All pages link is no view.
  addEventListener('hashchange', () => document.getElementById(location.hash.slice(1)) ?? follow());
  void follow();
}

box.replaceChildren();
if (query.has('puzzle') && !packagedRules) render(linkedPuzzle(lesson, query.get('puzzle')!), box);
else showLesson();
