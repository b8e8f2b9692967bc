// The line that tells a pupil what the platform has been told. All but English are machine-translated.

const ENGLISH = {
  soFar: 'For a score, play until you have made {least} choices. In finished games you have made {choices}.',
  scored: 'Your score is {score}%: {best} of your {choices} choices were the best.',
  coached: 'A game with the coach earns no score.',
  firstSeat: 'The first player’s choices count as yours.',
  firstAnswer: 'Only your first answer counts.',
  answered: 'Your first answer scored {score}%.',
  notSaved: 'Your results are not being saved. Tell your teacher.',
};

export type Words = typeof ENGLISH;

const WORDS: Record<string, Words> = {
  ar: {
    soFar: 'للحصول على درجة، العب حتى يبلغ عدد خياراتك {least}. عددها في الألعاب المنتهية: {choices}.',
    scored: 'درجتك {score}%. أفضل الخيارات: {best} من {choices}.',
    coached: 'اللعب مع المدرب لا يمنح درجة.',
    firstSeat: 'تُحسب لك خيارات اللاعب الأول.',
    firstAnswer: 'تُحسب إجابتك الأولى فقط.',
    answered: 'درجة إجابتك الأولى {score}%.',
    notSaved: 'لا يتم حفظ نتائجك. أخبر معلمك.',
  },
  de: {
    soFar:
      'Für ein Ergebnis spiele, bis du {least} Entscheidungen getroffen hast. In beendeten Spielen: {choices}.',
    scored: 'Dein Ergebnis ist {score} %. Beste Entscheidungen: {best} von {choices}.',
    coached: 'Ein Spiel mit Trainer wird nicht bewertet.',
    firstSeat: 'Die Entscheidungen des ersten Spielers zählen als deine.',
    firstAnswer: 'Nur deine erste Antwort zählt.',
    answered: 'Deine erste Antwort ergab {score} %.',
    notSaved: 'Deine Ergebnisse werden nicht gespeichert. Sag es deiner Lehrkraft.',
  },
  es: {
    soFar: 'Para tener nota, juega hasta tomar {least} decisiones. En partidas terminadas llevas {choices}.',
    scored: 'Tu nota es {score} %. Mejores decisiones: {best} de {choices}.',
    coached: 'Una partida con entrenador no da nota.',
    firstSeat: 'Las decisiones del primer jugador cuentan como tuyas.',
    firstAnswer: 'Solo cuenta tu primera respuesta.',
    answered: 'Tu primera respuesta obtuvo un {score} %.',
    notSaved: 'Tus resultados no se están guardando. Avisa a tu profesor.',
  },
  fr: {
    soFar:
      'Pour avoir une note, jouez jusqu’à {least} choix. Dans vos parties terminées, vous en avez fait {choices}.',
    scored: 'Votre note est de {score}\u00a0%. Meilleurs choix\u00a0: {best} sur {choices}.',
    coached: 'Une partie avec coach n’est pas notée.',
    firstSeat: 'Les choix du premier joueur comptent comme les vôtres.',
    firstAnswer: 'Seule votre première réponse compte.',
    answered: 'Votre première réponse a obtenu {score}\u00a0%.',
    notSaved: 'Vos résultats ne sont pas enregistrés. Prévenez votre enseignant.',
  },
  zh: {
    soFar: '玩到累计 {least} 次选择就会有成绩。已完成的对局中有 {choices} 次。',
    scored: '你的成绩是 {score}%：{choices} 次选择中有 {best} 次最佳。',
    coached: '有教练的对局不计成绩。',
    firstSeat: '第一位玩家的选择算作你的。',
    firstAnswer: '只有第一次回答计分。',
    answered: '你的第一次回答得分 {score}%。',
    notSaved: '你的成绩没有被保存。请告诉老师。',
  },
};

export function say(key: keyof Words, numbers: Record<string, number> = {}): string {
  const words = WORDS[document.documentElement.lang] ?? ENGLISH;
  return words[key].replace(/\{(\w+)\}/g, (_, name: string) => String(numbers[name]));
}
