// German, machine-translated.
import { registerLocale } from '../../registry.js';

registerLocale('de', {
  trainer: {
    trainer: 'Training',
    whoseGames: 'Wessen Spiele',
    progressTab: 'Fortschritt',
    habitsTab: 'Muster',
    gamesTab: 'Spiele',
    winsIn100: { one: '{count} Sieg von 100', other: '{count} Siege von 100' },
    pointsAGame: { one: '{count} Punkt pro Spiel', other: '{count} Punkte pro Spiel' },
    choicesCost: 'Deine Entscheidungen kosten dich etwa {cost}.',
    costsNothing: 'Deine Entscheidungen kosten dich fast nichts.',
    fromGames: { one: 'Aus deinem letzten Spiel.', other: 'Aus deinen letzten {count} Spielen.' },
    lowerIsBetter: 'Weniger ist besser. Leicht und Mittel sind der Computer.',
    costsRunHigh: 'Bei Triple sind das Schätzungen, und zu hohe. Nutze sie zum Vergleichen.',
    tooFewGames: {
      one: 'Spiel noch {count} Spiel, um zu sehen, ob du besser wirst.',
      other: 'Spiel noch {count} Spiele, um zu sehen, ob du besser wirst.',
    },
    gettingBetter: 'Du wirst besser!',
    gettingWorse: 'Deine letzten Spiele kosten mehr als die früheren.',
    noChange: 'Noch keine klare Veränderung.',
    overTime: 'Jeder Punkt ist ein Spiel. Die Linie ist der Schnitt von bis zu zehn.',
    gamesCounted: 'Spiele',
    gamesWon: 'Siege',
    meanScore: 'Punkte im Schnitt',
    noGames: 'Beende ein Spiel ohne Trainer, dann stehen hier seine Zahlen.',
    whatCounts:
      'Spiele mit Trainer, Rätsel, Übungen zum Tagesspiel und Spiele mit nur den letzten Würfeln zählen nicht.',
    tooLarge: 'Dieses Ziel ist zu groß, um die besten Züge zu berechnen.',
    noHabits: 'Bisher keins. Ein Muster ist ein teurer Fehler, den du mindestens dreimal gemacht hast.',
    habitCost: 'Das kostet dich etwa {cost}.',
    chose: { you: 'Deine Wahl: {move}.', other: 'Wahl von {name}: {move}.' },
    positionInWords: '{own} gesichert und {running} riskiert, gegen {opponent}.',
    standIn: 'Vertretung',
    betterWas: 'Besser: {move}.',
    chanceToWin: '{chance} Chance',
    scoreToExpect: '{score} erwartet',
    gameWon: 'Gewonnen',
    gameLost: 'Verloren',
    gameCost: 'Solche Züge kosten {cost}.',
    notCounted: 'Zählt nicht',
    moreGames: 'Mehr zeigen',
    noneKept: 'Beendete Spiele bleiben hier, auf diesem Gerät.',
    delete: 'Löschen',
    deleteAll: 'Alle löschen',
    deleteQuestion: 'Dieses Spiel löschen?',
    deleteAllQuestion: 'Alle Spiele in diesem Training löschen, für alle Namen und Regeln?',
    gamesNotKept: 'Das Training kann in diesem Browser keine Spiele speichern.',
    cannotOpen: 'Dieses Spiel lässt sich nicht öffnen.',
    movesGone: 'Dieses Spiel ist zu alt zum Ansehen. Nur seine Zahlen sind noch da.',
    replay: 'Ansehen',
    replayMove: 'Auf dem Brett ansehen',
    moveOf: 'Zug {count} von {total}',
    gameOver: 'Ende',
    stepBack: 'Zurück',
    stepOn: 'Weiter',
    practise: 'Üben',
    findBest: 'Finde den besten Zug.',
    rightSoFar: 'Richtig: {count} von {total}',
    right: 'Richtig!',
    wrong: 'Nicht der beste Zug.',
    nextPuzzle: 'Nächstes Rätsel',
    noPuzzles: 'Für dieses Ziel gibt es keine Rätsel.',
    passEarlyBehind:
      'Du passt zu früh, wenn du zurückliegst.\nMit kleinen Gewinnen holst du nicht auf. Riskiere etwas mehr.',
    passEarlyAhead:
      'Du passt zu früh, wenn du gleichauf oder vorn liegst.\nWenn so wenig auf dem Spiel steht, lohnt sich noch ein Wurf.',
    passNearGoal: 'Du passt kurz vor dem Ziel.\nWenn ein Wurf gewinnen kann, lohnt sich das Risiko meistens.',
    rollLateBehind:
      'Du würfelst zu lange, wenn du zurückliegst.\nDu musst nicht in einem Zug aufholen. Sichere einen guten.',
    rollLateAhead:
      'Du würfelst zu lange, wenn du gleichauf oder vorn liegst.\nJe mehr du hast, desto mehr kannst du verlieren. Sichere früher.',
    chanceSoon: 'Du verbrauchst Chance zu früh.\nHeb sie für einen schlechten Wurf auf, der sonst nirgends passt.',
    scoreSoon: 'Du hörst auf, obwohl du noch Würfe hast.\nHalte die guten Würfel und wirf den Rest noch einmal.',
    rollOn: 'Du würfelst einen guten Wurf weg.\nWenn die Würfel gut in eine freie Zeile passen, nimm sie.',
    wrongZero:
      'Du streichst Zeilen, die du noch brauchst.\nGib eine auf, die wenig bringt oder schwer zu füllen ist.',
    upperSkipped:
      'Du vernachlässigst den Bonus oben.\nDrei oder vier gleiche Zahlen gehören meist in ihre obere Zeile.',
    upperWeak:
      'Du füllst obere Zeilen mit zu wenigen Würfeln.\nFür den Bonus brauchst du etwa drei von jeder Zahl.',
    wrongRow:
      'Du wählst die falsche Zeile.\nNimm nicht einfach die meisten Punkte. Überlege, was später schwer zu füllen ist.',
    straightMissed: 'Du lässt Straßen liegen.\nSolange eine Straße frei ist, halte Zahlen, die aufeinander folgen.',
    straightChased: 'Du jagst zu oft nach Straßen.\nWenn zu viel fehlt, halte gleiche Würfel.',
    twoPairs: 'Du hältst zu oft zwei Paare.\nEin Full House kommt oft von selbst. Halte das bessere Paar.',
    wrongDice:
      'Du hältst die falschen Würfel.\nHalte gleiche Würfel, die zu einer freien Zeile passen, und wirf den Rest.',
    'pig.passEarlyBehind':
      'Du hältst zu früh, wenn du zurückliegst.\nMit kleinen Gewinnen holst du nicht auf. Riskiere etwas mehr.',
    'pig.passEarlyAhead':
      'Du hältst zu früh, wenn du gleichauf oder vorn liegst.\nWenn so wenig auf dem Spiel steht, lohnt sich noch ein Wurf.',
    'pig.passNearGoal':
      'Du hältst kurz vor dem Ziel.\nWenn ein Wurf gewinnen kann, lohnt sich das Risiko meistens.',
  },
});
