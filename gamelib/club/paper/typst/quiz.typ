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
    let same-case = n > 1 and d.questions.at(n - 2).leads
    entry(beside(if same-case { "" } else { q.after }, 66mm, height: if d.questions.len() in (5, 9, 10, 11, 12) { 44mm } else { 55mm })[
      *Question #n~: réponse #q.right.* #q.text
      #if q.after == "" { list(..q.steps) }
      #grid(columns: (auto, auto, 1fr), column-gutter: 2mm, row-gutter: 2mm, align: horizon, ..q.choices.map(c => (
        if d.by_hand { rect(width: 11mm, height: 7mm, stroke: .6pt) },
        strong(c.letter),
        if c.letter == q.right [*#c.text*] else [#c.text #if c.belief not in (c.text, "") and not same-case { emph[(Idée fausse~: #c.belief)] }],
      )).flatten())
      #if not same-case { if q.why != "" { q.why } else [Règle «~#q.rule~».] }
    ])
  }
})

// The questions are on the wall: a slip only takes the answers.
#let slips(copies) = {
  let slip = {
    set text(10.5pt)
    [Prénom et nom~: #box(width: 1fr, line(length: 100%, stroke: .5pt))]
    let lines = d.questions.enumerate(start: 1).map(((n, q)) => grid(
      columns: (8mm,) * 4, align: center, [#n.], ..q.choices.map(c => text(13pt, strong(c.letter))),
    ))
    v(2mm)
    grid(columns: (1fr, 1fr), ..lines.chunks(calc.ceil(lines.len() / 2)).map(half => stack(spacing: if lines.len() > 8 { 6mm } else { 9mm }, ..half)))
    place(bottom, text(8.5pt)[#d.title, série #d.series])
  }
  let six = grid(columns: (1fr, 1fr), rows: (1fr,) * 3, stroke: cut, inset: 6mm, ..(slip,) * 6)
  page(margin: 8mm, each-on-a-page((six,) * calc.ceil(copies / 6)))
}

#let votes(copies) = {
  let card(letter) = align(center + horizon, text(190pt, strong(letter)))
  let two-sets = grid(columns: (1fr, 1fr), rows: (1fr, 1fr, 1fr), stroke: cut, .."AABBCC".clusters().map(card))
  page(each-on-a-page((two-sets,) * calc.ceil(copies / 2)))
}
