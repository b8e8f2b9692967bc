import { enter, mountLab, pressAndWait } from './lab.js';
import { activate, find, findAll, part, textOf, until } from './page.js';

export const listed = (lab) => lab.entrants.map(({ name, strategy }) => `${name}=${strategy}`);
export const namesIn = (lab) => lab.entrants.map(({ name }) => name).join();
export const marked = (lab) => findAll(lab, '.marked li').map(textOf);

export async function mountLeague(attributes = {}, properties = {}) {
  const lab = await mountLab({ goal: 20, ...attributes }, properties);
  await pressAndWait(lab, '#league');
  return lab;
}

export async function openRoster(lab) {
  if (!find(lab, '#class-list')) await activate(find(lab, '#roster'));
}

export async function paste(lab, text) {
  await openRoster(lab);
  await enter(lab, 'class-list', text);
  await pressAndWait(lab, '#add-list');
}

export async function rowsIn(lab) {
  await until(() => part(lab, 'league') && !part(lab, 'progress'));
  const cellsOf = ({ cells: [place, name, ...shares] }) => [place, name.querySelector('button'), ...shares];
  return findAll(lab, '[part=league] tbody tr').map((row) => cellsOf(row).map(textOf));
}
