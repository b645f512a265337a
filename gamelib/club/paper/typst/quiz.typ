// The quiz, its key, and the cards to vote with.
#import "common.typ": *

#let quiz() = sheet("quiz, série " + d.series, lead: context if counter(page).get().first() > 1 [Prénom~: #box(width: 45mm, line(length: 100%, stroke: .5pt))], {
  headline("quiz")
  [Prénom et nom~: #box(width: 1fr, line(length: 100%, stroke: .5pt)) \ Entoure une seule lettre par question.]
  // Four to a page, or five where that saves one.
  let tall = if d.questions.len() in (5, 9, 10) { 44mm } else { 56mm }
  for (n, q) in d.questions.enumerate(start: 1) {
    entry(grid(columns: (1fr, auto), gutter: 5mm, [
      *Question #n.* #q.text
      #if q.steps != () { (if q.before == "" { list } else { enum })(..q.steps) }
      #let in-a-row = q.before == "" and q.choices.all(c => c.text.len() < 28)
      #grid(columns: (8mm, auto, 1fr) * if in-a-row { 3 } else { 1 }, row-gutter: 3.5mm, align: horizon, ..q.choices.map(c => (
        strong(c.letter), if c.icon != "" { pad(right: 3mm, picture(c.icon, height: 9mm)) }, [#c.text],
      )).flatten())
    ], if q.before != "" { picture(q.before, width: 76mm, height: tall) }))
  }
})

#let key() = sheet("corrigé, série " + d.series, {
  headline("corrigé")
  set text(10.5pt)
  [Copie sans faute~: #text(16pt, tracking: 2pt, strong(d.questions.map(q => q.right).join()))]
  if d.by_hand [ \ Dans chaque case, notez combien de mains se lèvent.]
  for (n, q) in d.questions.enumerate(start: 1) {
    entry(beside(q.after, if d.questions.len() in range(7, 10) { 24mm } else { 36mm })[
      *Question #n~: réponse #q.right.* #q.text
      #if q.after == "" { list(..q.steps) }
      #grid(columns: (auto, auto, 1fr), column-gutter: 2mm, row-gutter: 2mm, align: horizon, ..q.choices.map(c => (
        if d.by_hand { rect(width: 11mm, height: 7mm, stroke: .6pt) },
        strong(c.letter),
        if c.letter == q.right [*#c.text* (règle #q.rule)] else [#c.text #if c.belief not in (c.text, "") { emph[(Idée fausse~: #c.belief)] }],
      )).flatten())
    ])
  }
})

#let votes(copies) = {
  let card(letter) = align(center + horizon, text(190pt, strong(letter)))
  let two-sets = grid(columns: (1fr, 1fr), rows: (1fr, 1fr, 1fr), stroke: cut, .."AABBCC".clusters().map(card))
  page(each-on-a-page((two-sets,) * calc.ceil(copies / 2)))
}
