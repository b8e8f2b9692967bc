// French, machine-translated.
import { registerLocale } from '../../registry.js';

registerLocale('fr', {
  trainer: {
    trainer: 'Entraîneur',
    whoseGames: 'Les parties de qui',
    progressTab: 'Progrès',
    habitsTab: 'Habitudes',
    gamesTab: 'Parties',
    winsIn100: { one: '{count} victoire sur 100', other: '{count} victoires sur 100' },
    pointsAGame: { one: '{count} point par partie', other: '{count} points par partie' },
    choicesCost: 'Vos choix vous coûtent environ {cost}.',
    costsNothing: 'Vos choix ne vous coûtent presque rien.',
    fromGames: { one: 'D’après votre dernière partie.', other: 'D’après vos {count} dernières parties.' },
    lowerIsBetter: 'Plus c’est bas, mieux c’est. Facile et Moyen sont l’ordinateur.',
    costsRunHigh: 'En Triple, ce sont des estimations, trop hautes. Elles servent à comparer.',
    tooFewGames: {
      one: 'Jouez encore {count} partie pour voir si vous progressez.',
      other: 'Jouez encore {count} parties pour voir si vous progressez.',
    },
    gettingBetter: 'Vous progressez\u00a0!',
    gettingWorse: 'Vos dernières parties coûtent plus que les précédentes.',
    noChange: 'Pas encore de changement net.',
    overTime: 'Chaque point est une partie. La ligne est la moyenne de dix au plus.',
    gamesCounted: 'Parties',
    gamesWon: 'Victoires',
    meanScore: 'Score moyen',
    noGames: 'Finissez une partie sans le coach, et ses chiffres seront ici.',
    whatCounts:
      'Les parties avec le coach, les problèmes, l’entraînement du jour et les parties avec les seuls dés finaux ne comptent pas.',
    tooLarge: 'Cet objectif est trop grand pour calculer les meilleurs coups.',
    noHabits:
      'Aucune pour l’instant. Une habitude est une erreur coûteuse que vous avez faite au moins trois fois.',
    habitCost: 'Cela vous coûte environ {cost}.',
    chose: { you: 'Votre choix\u00a0: {move}.', other: 'Choix de {name}\u00a0: {move}.' },
    positionInWords: '{own} encaissés et {running} en jeu, contre {opponent}.',
    standIn: 'Remplaçant',
    betterWas: 'Mieux\u00a0: {move}.',
    chanceToWin: '{chance} de gagner',
    scoreToExpect: '{score} attendus',
    gameWon: 'Gagnée',
    gameLost: 'Perdue',
    gameCost: 'Jouer ainsi coûte {cost}.',
    notCounted: 'Ne compte pas',
    moreGames: 'Voir plus',
    noneKept: 'Les parties finies sont gardées ici, sur cet appareil.',
    delete: 'Supprimer',
    deleteAll: 'Tout supprimer',
    deleteQuestion: 'Supprimer cette partie\u00a0?',
    deleteAllQuestion:
      'Supprimer toutes les parties de cet entraîneur, pour tous les joueurs et toutes les règles\u00a0?',
    gamesNotKept: 'L’entraîneur ne peut pas garder de parties dans ce navigateur.',
    cannotOpen: 'Cette partie ne peut pas être ouverte.',
    movesGone: 'Cette partie est trop ancienne pour être revue. Seuls ses chiffres sont gardés.',
    replay: 'Revoir',
    replayMove: 'Voir sur le plateau',
    moveOf: 'Coup {count} sur {total}',
    gameOver: 'Fin',
    stepBack: 'Retour',
    stepOn: 'Suivant',
    practise: 'S’exercer',
    findBest: 'Trouvez le meilleur coup.',
    rightSoFar: 'Justes\u00a0: {count} sur {total}',
    right: 'Juste\u00a0!',
    wrong: 'Ce n’est pas le meilleur.',
    nextPuzzle: 'Problème suivant',
    noPuzzles: 'Il n’y a pas de problèmes pour cet objectif.',
    passEarlyBehind:
      'Vous passez trop tôt quand vous êtes derrière.\nDe petits gains ne suffiront pas. Risquez un peu plus.',
    passEarlyAhead: 'Vous passez trop tôt à égalité ou en tête.\nAvec si peu en jeu, un lancer de plus est payant.',
    passNearGoal:
      'Vous passez juste avant l’objectif.\nSi un lancer de plus peut gagner, le risque en vaut souvent la peine.',
    rollLateBehind:
      'Vous lancez trop longtemps quand vous êtes derrière.\nInutile de tout rattraper en un tour. Encaissez un bon tour.',
    rollLateAhead:
      'Vous lancez trop longtemps à égalité ou en tête.\nPlus vous avez, plus vous pouvez perdre. Encaissez plus tôt.',
    chanceSoon: 'Vous dépensez Chance trop tôt.\nGardez-la pour un mauvais lancer qui ne va nulle part ailleurs.',
    scoreSoon: 'Vous vous arrêtez alors qu’il reste des lancers.\nGardez les bons dés et relancez les autres.',
    rollOn: 'Vous défaites une bonne main.\nSi les dés vont bien dans une ligne libre, prenez-la.',
    wrongZero:
      'Vous barrez des lignes dont vous avez encore besoin.\nSacrifiez-en une qui vaut peu ou qui est dure à remplir.',
    upperSkipped:
      'Vous négligez la prime du haut.\nTrois ou quatre dés pareils vont souvent dans leur ligne du haut.',
    upperWeak:
      'Vous remplissez les lignes du haut avec trop peu de dés.\nLa prime demande environ trois dés de chaque nombre.',
    wrongRow:
      'Vous choisissez la mauvaise ligne.\nNe prenez pas seulement le plus de points. Pensez à ce qui sera dur à remplir.',
    straightMissed:
      'Vous laissez filer des suites.\nTant qu’une suite est libre, gardez les nombres qui se suivent.',
    straightChased: 'Vous courez trop après les suites.\nS’il manque trop de dés, gardez ceux qui sont pareils.',
    twoPairs: 'Vous gardez trop souvent deux paires.\nLe full vient souvent tout seul. Gardez la meilleure paire.',
    wrongDice:
      'Vous gardez les mauvais dés.\nGardez des dés pareils qui vont dans une ligne libre, et relancez les autres.',
    'pig.passEarlyBehind':
      'Vous gardez trop tôt quand vous êtes derrière.\nDe petits gains ne suffiront pas. Risquez un peu plus.',
    'pig.passEarlyAhead':
      'Vous gardez trop tôt à égalité ou en tête.\nAvec si peu en jeu, un lancer de plus est payant.',
    'pig.passNearGoal':
      'Vous gardez juste avant l’objectif.\nSi un lancer de plus peut gagner, le risque en vaut souvent la peine.',
  },
});
