// Search in players' French: accents, endings and spelling slips are folded away, then synonyms are merged.
function searcher(index) {
  const single = (text) => text.replace(/([a-z])\1/g, "$1");
  // Small words, as they are written and as they are typed; and those that only tell the story of a game.
  const STOP = new Set(single(
    "a ai alors as au aux avec avoir c ca ce cela ces cest cet cette comment d dans de deja des doit dois donc droit ds du elle elles en es est et " +
      "etre ex faire fais fait faut il ils j jai je jpeux jusqu jusqua kan ki koi l la le les leur leurs lui m ma mais me mes moi mon n ne notre nous on ont ou " +
      "par pas peut peuvent peux possible pour pourquoi qd qu quand que quel quelle quelles quels qui quoi regle regles s sa se sert ses si son sont " +
      "suis sur t ta te tes ton tu un une va veut veux vos votre vous y ya bonjour svp stp papa maman frere soeur fils fille copain copine mamie papi",
  ).split(" "));
  const FIELDS = { title: 1, keywords: 0.9, text: 0.6 };
  const KINDS = { Règle: 1.05, "Point ouvert": 0.75, Page: 0.7 };
  // The share of a question that an answer must have, each word weighed by its rarity.
  const ENOUGH = { oneWord: 0.6, several: 0.42, inAnotherGame: 0.8 };
  const NEAR_THE_BEST = 0.55, MOST = 6;

  const stem = (word) =>
    /\d/.test(word) ? word : word
      .replace(/ph/g, "f")
      .replace(/qu|k/g, "c")
      .replace(/z(?=.)/g, "s")
      .replace(/(...)[sx]$/, "$1")
      .replace(/(...)(ement|aient|ant|ent|ait|er|ez|ee|ir|it|e|i)$/, "$1")
      .replace(/y$/, "i")
      .replace(/oi$/, "o");
  // Without its accent, the die would be taken for « de ».
  const spelt = (text) => folded(text.toLowerCase().replace(/(^|\P{L})dés?(?!\p{L})/gu, "$1d0")).replace(/\b(le|un|mon|ton|son|du|au) de\b/g, "$1 d0");
  const words = (text) => (single(spelt(text)).match(/[a-z0-9]+/g) ?? []).filter((word) => !STOP.has(word));
  const stems = (text) => words(text).map(stem);

  const games = new Map(Object.entries(index.games).map(([name, [title, lines]]) => {
    const synonyms = new Map();
    for (const line of [...index.synonyms, ...lines].map(stems)) {
      const merged = line.map((word) => synonyms.get(word) ?? word);
      for (const [word, meaning] of synonyms) if (merged.includes(meaning)) synonyms.set(word, merged[0]);
      for (const word of line) synonyms.set(word, merged[0]);
    }
    return [name, { name, title, synonyms, entries: [], known: new Set(synonyms.keys()) }];
  }));
  for (const [kind, name, address, title, keywords, text] of index.entries) {
    const game = games.get(name), weights = new Map(), fields = { title, keywords, text };
    for (const [field, weight] of Object.entries(FIELDS)) {
      for (const word of stems(fields[field])) {
        const meaning = game.synonyms.get(word) ?? word;
        game.known.add(word);
        if (!weights.has(meaning)) weights.set(meaning, weight);
      }
    }
    const subjects = [title.replace(/^\w+\d · /, ""), ...keywords.split(";")].map((phrase) => stems(phrase).map((word) => game.synonyms.get(word) ?? word));
    game.entries.push({ kind, game: name, gameTitle: game.title, address, title, text, weights, subjects });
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

  function scored(game, typed) {
    const asked = typed.map((word, n) => meanings(game, word, n === typed.length - 1));
    const columns = asked.map((options) => game.entries.map(({ weights }) => Math.max(0, ...options.map((one) => weights.get(one) ?? 0))));
    const rarity = columns.map((column) => {
      const count = column.filter(Boolean).length;
      // A word that the game never uses may be chatter, or the real subject: it counts as a fairly rare one.
      return Math.log(1 + Math.max(game.entries.length, 40) / (count || 8));
    });
    const share = (part) => rarity.reduce((sum, rare, n) => sum + rare * part(n), 0) / rarity.reduce((sum, rare) => sum + rare);
    const isAsked = (word) => asked.some((options) => options.includes(word));
    return game.entries.flatMap((entry, row) => {
      const covered = share((n) => Math.sign(columns[n][row])), several = columns.filter((column) => column[row]).length > 1;
      if (covered < (several ? ENOUGH.several : ENOUGH.oneWord)) return [];
      // How much of its title, or of one of its key phrases, the question has.
      const focus = Math.max(...entry.subjects.map((phrase) => phrase.filter(isAsked).length / (phrase.length + 1)));
      return { entry, covered, score: share((n) => columns[n][row]) * covered * (1 + focus) * (KINDS[entry.kind] ?? 1) };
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
    const best = Math.max(...found.map(({ score }) => score));
    const kept = found.filter(({ score }) => score >= NEAR_THE_BEST * best).sort((a, b) => b.precedence - a.precedence || b.score - a.score);
    return [...new Set(kept.map(({ entry }) => entry))].slice(0, MOST);
  };
}
