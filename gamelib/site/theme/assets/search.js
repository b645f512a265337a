// Search in players' French: accents and spelling slips are folded away, words are stemmed, then synonyms are merged.
function searcher(index) {
  const single = (text) => text.replace(/([a-z])\1/g, "$1");
  // Small words, as they are written and as they are typed; and those that only tell the story of a game.
  const STOP = new Set(single(
    "a ai alors as au aux avec avoir c ca ce cela ces cest cet cette comment d dans de deja des doit dois donc droit ds du elle elles en es est et " +
      "etre ex faire fais fait faut il ils j jai je jpeux jusqu jusqua kan ki koi l la le les leur leurs lui m ma mais me mes moi mon n ne notre nous on ont ou " +
      "par pas peut peuvent peux possible pour pourquoi qd qu quand que quel quelle quelles quels qui quoi regle regles s sa se sert ses si son sont " +
      "suis sur t ta te tes ton tu un une va veut veux vos votre vous y ya bonjour svp stp papa maman frere soeur fils fille copain copine mamie papi " +
      "dit disent crois pense vrai vraiment normal autorise permis quest qst euh bon ben bah",
  ).split(" "));
  const FIELDS = { title: 2, keywords: 1, text: 1 };
  const KINDS = { Règle: 1.05, "Point ouvert": 0.8, Page: 0.7 };
  // The share of a question that an answer must have, each word weighed by its rarity.
  const ENOUGH = { oneWord: 0.6, several: 0.42, inAnotherGame: 0.8 };
  const NEAR_THE_BEST = 0.45, MOST = 6;
  const HALF_SURE = 1; // An answer that uses a word this often gets half of its worth.
  const A_NUMBER = /\d|\b(seule?|deux|trois|quatre|cinq|six|sept|aucun|sans limite)\b/i;
  const CLOSENESS = 2; // What a wording that is the very question adds.

  // Snowball expects accents, which few people type: it gets back those of its endings.
  const accented = (word) => word.replace(/ee(s?)$/, "ée$1").replace(/iere(s?)$/, "ière$1");
  const bySound = (word) => single(word).replace(/ph/g, "f").replace(/qu|k/g, "c").replace(/z(?=.)/g, "s");
  const stem = (word) => (/\d/.test(word) ? word : bySound(folded(lunr.fr.stemmer(accented(word)))).replace(/(...)(ent|i)$/, "$1"));
  // Without its accent, the die would be taken for « de ».
  const spelt = (text) => folded(text.toLowerCase().replace(/(^|\P{L})dés?(?!\p{L})/gu, "$1d0")).replace(/\b(le|un|mon|ton|son|du|au) de\b/g, "$1 d0");
  const words = (text) => (spelt(text).match(/[a-z0-9]+/g) ?? []).filter((word) => !STOP.has(single(word)));
  const stems = (text) => words(text).map(stem);

  const games = new Map(Object.entries(index.games).map(([name, [title, lines]]) => {
    const synonyms = new Map();
    for (const line of [...index.synonyms, ...lines].map(stems)) {
      const merged = line.map((word) => synonyms.get(word) ?? word);
      for (const [word, meaning] of synonyms) if (merged.includes(meaning)) synonyms.set(word, merged[0]);
      for (const word of line) synonyms.set(word, merged[0]);
    }
    return [name, { name, title, synonyms, entries: [], uses: new Map(), known: new Set(synonyms.keys()) }];
  }));
  for (const [kind, name, address, title, keywords, text] of index.entries) {
    const game = games.get(name), weights = new Map(), fields = { title, keywords, text };
    for (const [field, weight] of Object.entries(FIELDS)) {
      for (const word of stems(fields[field])) {
        const meaning = game.synonyms.get(word) ?? word;
        game.known.add(word);
        weights.set(meaning, (weights.get(meaning) ?? 0) + weight);
      }
    }
    const subjects = [title.replace(/^\w+\d · /, ""), ...keywords.split(";")].map((phrase) => new Set(stems(phrase).map((word) => game.synonyms.get(word) ?? word)));
    game.entries.push({ kind, game: name, gameTitle: game.title, address, title, text, weights, subjects });
    for (const word of weights.keys()) game.uses.set(word, (game.uses.get(word) ?? 0) + 1);
  }
  const isKnown = (word) => [...games.values()].some((game) => game.known.has(word));

  // One letter wrong, missing or added.
  function resembles(a, b) {
    let n = 0;
    while (n < a.length && a[n] === b[n]) n++;
    const swapped = a[n] === b[n + 1] && a[n + 1] === b[n] && a.slice(n + 2) === b.slice(n + 2);
    return n > 0 && (swapped || [[1, 1], [1, 0], [0, 1]].some(([i, j]) => a.slice(n + i) === b.slice(n + j)));
  }

  // What a typed word may mean in a game. The last one may be unfinished.
  function meanings(game, typed, last) {
    const word = stem(typed);
    let found = [word];
    if (!isKnown(word) && !/\d/.test(word)) {
      found = [...game.known].filter((known) => (last && known.startsWith(word)) || (word.length > 5 && resembles(word, known)));
    }
    return found.map((one) => game.synonyms.get(one) ?? one);
  }

  const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

  function scored(game, typed) {
    // A word that the game never uses may be chatter, or the real subject: it counts as a fairly rare one.
    const rarity = (word) => Math.log(1 + Math.max(game.entries.length, 40) / (game.uses.get(word) ?? 8));
    const asked = typed.map((word, n) => meanings(game, word, n === typed.length - 1));
    const worth = asked.map((options) => Math.min(...(options.length ? options : [""]).map(rarity))), whole = sum(worth);
    const wantsANumber = typed.includes("combien") || typed.includes("cb");
    return game.entries.flatMap((entry) => {
      const uses = asked.map((options) => Math.max(0, ...options.map((word) => entry.weights.get(word) ?? 0)));
      const covered = sum(worth.filter((_, n) => uses[n])) / whole;
      if (covered < (uses.filter(Boolean).length > 1 ? ENOUGH.several : ENOUGH.oneWord)) return [];
      const about = sum(worth.map((one, n) => (one * uses[n]) / (uses[n] + HALF_SURE))) / whole;
      const closest = Math.max(...entry.subjects.map((phrase) => {
        const shared = sum(worth.filter((_, n) => asked[n].some((word) => phrase.has(word))));
        return (2 * shared) / (whole + sum([...phrase].map(rarity)));
      }));
      const lacksIt = wantsANumber && !A_NUMBER.test(entry.text);
      return { entry, covered, score: about * (1 + CLOSENESS * closest) * (KINDS[entry.kind] ?? 1) * (lacksIt ? 0.7 : 1) };
    });
  }

  return (query, current) => {
    const typed = [...new Set(words(query))];
    const found = [...games.values()].flatMap((game) => {
      // A game's name says where to look, but may also be a word of the question.
      const name = stems(game.title), rest = typed.filter((word) => !name.includes(stem(word))), named = typed.length - rest.length;
      const whole = typed.length ? scored(game, typed).filter(({ covered }) => !named || covered > 0.99) : [];
      const hits = [...whole, ...(named && rest.length ? scored(game, rest) : [])];
      const precedence = named && named === name.length ? 2 : Number(Boolean(current) && game.name === current);
      const least = current && !named && game.name !== current ? ENOUGH.inAnotherGame : 0;
      return hits.filter(({ covered }) => covered >= least).map((hit) => ({ ...hit, precedence }));
    });
    // Another game's answer, however good, never drives out this one's.
    const best = (least) => Math.max(...found.filter(({ precedence }) => precedence >= least).map(({ score }) => score));
    const kept = found.filter(({ score, precedence }) => score >= NEAR_THE_BEST * best(precedence)).sort((a, b) => b.precedence - a.precedence || b.score - a.score);
    return [...new Set(kept.map(({ entry }) => entry))].slice(0, MOST);
  };
}
