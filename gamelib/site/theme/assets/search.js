// Search in players' French: accents, endings and spelling slips are folded away, then synonyms are merged.
function searcher(index) {
  const STOP = new Set(
    ("a ai alors as au aux avec avoir c ca ce cela ces cet cette comment d dans de des doit dois donc droit du elle elles en es est et etre ex " +
      "faire fais fait faut il ils j je l la le les leur leurs lui m ma mais me mes moi mon n ne notre nous on ont ou par pas peut peuvent peux " +
      "possible pour pourquoi qu quand que quel quelle quelles quels qui quoi regle regles s sa se ses si son sont suis sur t ta te tes ton tu " +
      "un une va veut vos votre vous y").split(" "),
  );
  const FIELDS = { title: 1, keywords: 0.9, text: 0.55 };
  const KINDS = { "Point ouvert": 0.75, Page: 0.7 };
  const ENOUGH = 0.5; // Of a question's words, each weighed by its rarity.
  const NEAR_THE_BEST = 0.55, MOST = 6;

  const stem = (word) =>
    /\d/.test(word) ? word : word
      .replace(/ph/g, "f")
      .replace(/(.)\1/g, "$1")
      .replace(/(...)[sx]$/, "$1")
      .replace(/(...)(ement|aient|ant|ent|ait|er|ez|ee|ir|it|e|i)$/, "$1")
      .replace(/y$/, "i")
      .replace(/oi$/, "o");
  // Without its accent, the die would be taken for « de ».
  const spelt = (text) => folded(text.toLowerCase().replace(/(^|\P{L})dés?(?!\p{L})/gu, "$1d0")).replace(/\b(le|un|mon|ton|son|du|au) de\b/g, "$1 d0");
  const words = (text) => (spelt(text).match(/[a-z0-9]+/g) ?? []).filter((word) => !STOP.has(word));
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
    const subject = stems(title).map((word) => game.synonyms.get(word) ?? word);
    game.entries.push({ kind, game: name, gameTitle: game.title, address, title, text, weights, subject });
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
      found = [...game.known].filter((known) => (last && known.startsWith(word)) || (word.length > 4 && resembles(word, known)));
    }
    return found.map((one) => game.synonyms.get(one) ?? one);
  }

  function scored(game, typed) {
    const asked = typed.map((word, n) => meanings(game, word, n === typed.length - 1));
    const columns = asked.map((options) => game.entries.map(({ weights }) => Math.max(0, ...options.map((one) => weights.get(one) ?? 0))));
    // A word that the game never uses counts as a rare one: it may well be the subject.
    const rarity = columns.map((column) => Math.log(1 + Math.max(game.entries.length, 40) / (column.filter(Boolean).length || 2)));
    const share = (part) => rarity.reduce((sum, rare, n) => sum + rare * part(n), 0) / rarity.reduce((sum, rare) => sum + rare);
    return game.entries.flatMap((entry, row) => {
      const covered = share((n) => Math.sign(columns[n][row]));
      if (covered < ENOUGH) return [];
      const focus = entry.subject.filter((word) => asked.some((options) => options.includes(word))).length / (entry.subject.length || 1);
      return { entry, score: share((n) => columns[n][row]) * covered * (1 + focus / 3) * (KINDS[entry.kind] ?? 1) };
    });
  }

  return (query, current) => {
    const typed = [...new Set(words(query))];
    const found = [...games.values()].flatMap((game) => {
      // A game's name says where to look, unless it is all that was typed.
      const name = words(game.title), isNamed = name.length > 0 && name.every((word) => typed.includes(word));
      const rest = typed.filter((word) => !name.includes(word)), whole = typed.length ? scored(game, typed) : [];
      const hits = [...whole, ...(rest.length && rest.length < typed.length ? scored(game, rest) : [])];
      const precedence = isNamed ? 2 : Number(game.name === current && Boolean(current));
      return hits.map((hit) => ({ ...hit, precedence }));
    });
    const best = Math.max(...found.map(({ score }) => score));
    const kept = found.filter(({ score }) => score >= NEAR_THE_BEST * best).sort((a, b) => b.precedence - a.precedence || b.score - a.score);
    return [...new Set(kept.map(({ entry }) => entry))].slice(0, MOST);
  };
}
