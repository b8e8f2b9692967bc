import type { Messages } from '../../i18n/registry.js';

/** A locale has these in its `common` section. */
export const BACKUP_MESSAGES = {
  backup: 'Backup',
  backupFrom: 'Take your results to another device',
  saveFile: 'Save a file',
  copyText: 'Copy as text',
  copyByHand: 'Select this text, and copy it.',
  backupTo: 'Bring your results here',
  pasteHere: 'Paste a backup here',
  openFile: 'Open a file',
  restore: 'Restore',
  added: 'Added',
  notAdded: 'Not added',
  dailyResults: 'Daily results',
  dailyTallies: 'Lists of wins and best scores',
  keptGames: 'Kept games',
  nothingNew: 'Everything in this backup is here already.',
  gamesNeedTrainer: 'To add the kept games, restore this backup on a page that has the trainer.',
  noRoom: 'This browser\u2019s storage is full or blocked. Keep the backup, and try again.',
  noBackup: 'There is no backup in this. Paste the whole text, or open its file.',
  backupCutShort: 'The end of this backup is missing. Send it as a file.',
  backupDamaged: 'Part of this backup is missing or has been changed. Send it again, as a file.',
  backupIsNewer: 'This backup is from a newer version of the game. Restore it on a page that has that version.',
  backupTooLarge: 'This is too large to be a backup.',
} satisfies Messages;

export type BackupWord = keyof typeof BACKUP_MESSAGES;
