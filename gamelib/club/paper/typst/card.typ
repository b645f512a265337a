// The aide-mémoire: half a sheet, which fits in the box.
#import "common.typ": *
#import "rules.typ": prose

#let heading-of(words) = block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.2mm), strong[#words])
#let numbered(steps) = steps.enumerate(start: 1).map(((n, step)) => (..step, text: [*#n.* #step.text]))

#let code(c) = if c.link != "" { align(center)[#picture(c.qr, width: 27mm) #v(-3mm) *Un désaccord~?* \ #text(6.5pt, c.link)] }

// Sections side by side, a column for each picture.
#let strip(sections, columns, last: none) = {
  let sections = sections.filter(((_, steps)) => steps != ())
  grid(
    columns: (1fr,) * columns, column-gutter: 3mm, row-gutter: 1.6mm,
    ..if last != none { (grid.cell(x: columns - 1, y: 0, rowspan: 3, align: horizon, last),) },
    ..sections.map(((name, steps)) => grid.cell(y: 0, colspan: steps.len(), heading-of(name))),
    ..sections.map(s => s.at(1)).flatten().map(step => grid.cell(y: 1, picture(step.picture, width: 100%))),
    ..sections.map(s => s.at(1)).flatten().map(step => grid.cell(y: 2, step.text)),
  )
}

#let in-pictures(c) = {
  let (first, second) = (c.setup.len() + c.turn.len(), c.win.len() + c.mistakes.len())
  let has-code = c.link != "" and not c.children
  set align(if c.children { center } else { left })
  let named(name) = if c.children { none } else { name }
  strip(((named("Installer"), c.setup), (named("Un tour"), if c.children { c.turn } else { numbered(c.turn) })), calc.max(first, 4))
  strip(((named("Gagner"), c.win), (named("Attention"), c.mistakes)), calc.max(second + int(has-code), 4), last: if has-code { code(c) })
}

#let in-words(c) = {
  let section(name, steps) = if steps != () {
    heading-of(name)
    for step in steps { block(above: 2mm, beside(step.picture, 24mm, if step.body == () { step.text } else { set block(spacing: 2mm); prose(step.body) })) }
  }
  grid(
    columns: (1fr, 1fr), gutter: 6mm,
    { section("Installer", c.setup); section("Un tour", numbered(c.turn)); section("Gagner", c.win) },
    { section(if c.mistakes.all(step => step.body == ()) { "Attention" } else { "À retenir" }, c.mistakes); code(c) },
  )
}

#let card(size) = {
  let c = d.card
  set text(size: size)
  set par(leading: .45em)
  set block(spacing: 5mm)
  grid(columns: (1fr, auto), gutter: 3mm, align: horizon, [#text(19pt, strong(c.title)) #h(.5em) #text(10pt, c.about)], letterhead(place: false))
  if c.turn != () and (c.setup, c.turn, c.win, c.mistakes).flatten().all(step => step.picture != "") { in-pictures(c) } else { in-words(c) }
  for (date, words) in c.decisions {
    block(above: 1.8mm, stroke: (left: 2pt), inset: (left: 2mm, y: .3mm), text(calc.min(size, 10pt))[*Décision du club, le #date.* #words])
  }
  block(above: 2mm, text(7pt, c.credit))
}

// The largest type at which it takes half a sheet, if any does.
#let halved() = {
  let fits(size) = measure(block(width: 190mm, card(size))).height <= 131mm
  ((if d.card.children { (15pt, 13pt) } else { () }) + (11pt, 10pt, 9pt, 8pt)).find(fits)
}

#let cards(copies) = page(margin: (x: 10mm, y: 8mm), context {
  let size = halved()
  // Too much for half a sheet: it takes what it needs, and nothing is cut off.
  each-on-a-page(if size == none { (card(10pt),) * copies } else {
    let half = block(width: 100%, align(top, card(size)))
    let two = grid(rows: (1fr, 1fr), columns: 1fr, align: horizon, half, grid.hline(stroke: cut), half)
    (two,) * calc.ceil(copies / 2)
  })
})

// The card, and under it today's short game.
#let for-a-table() = page(margin: 10mm, context {
  let size = halved()
  card(if size == none { 10pt } else { size })
  let alone = d.short_games.len() == 1
  if d.short_games != () {
    block(breakable: false, above: 5mm, width: 100%, stroke: (top: cut), inset: (top: 5mm), {
      [#text(19pt, strong[Partie d’entraînement]) #h(1fr) Notre formule, pas celle de la fiche]
      for (n, short) in d.short_games.enumerate() {
        beside(short.picture, 85mm, height: if size == none { 35mm } else if alone { 80mm } else { 44mm }, text(13pt)[
          *#if alone [Aujourd’hui] else if n == 0 [D’abord] else [Ensuite]~: #short.title.*

          #short.text
        ])
      }
      text(13pt)[*Si la sonnerie arrive avant la fin.* #d.at_the_bell]
    })
  }
})
