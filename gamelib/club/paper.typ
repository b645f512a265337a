// Every paper of a session. Black on white, with no meaning carried by colour.
#let d = json(bytes(sys.inputs.data))
// No date, so that the same paper is the same file.
#set document(title: d.title, date: none)
#set text(font: d.typeface, lang: "fr", size: 11.5pt)
#set page(paper: "a4", margin: 15mm, footer: context text(9pt)[
  #d.club #h(1fr) #d.title#if "series" in d [, série #d.series] #h(1em) #counter(page).display("1/1", both: true)
])
#let picture(svg, width) = image(bytes(svg), format: "svg", width: width)
#let beside(svg, width, body) = if svg == none { body } else {
  grid(columns: (1fr, width), gutter: 5mm, body, picture(svg, width))
}
#let entry(body) = block(breakable: false, width: 100%, stroke: (top: .6pt), inset: (top: 3mm), body)
#let cut = (dash: "dashed", thickness: .6pt)
#let title = text(20pt, strong(d.title))

#let memo(size) = {
  set text(size: size)
  grid(
    columns: (1fr, auto), gutter: 6mm,
    [#title \ #d.about #parbreak() *Le but.* #d.goal #enum(..d.turn)],
    if d.link != "" { box(width: 42mm, align(center)[#picture(d.qr, 32mm) *Un désaccord~?* \ #text(7pt, d.link)]) },
  )
  table(
    columns: (auto, 1fr), stroke: (x: none, y: .4pt), inset: .42em,
    ..d.rules.map(((id, name, statement, label, decisions)) => (strong(id), [
      *#name.* #statement #text(.75em)[(#label)]
      #for (date, words) in decisions {
        block(above: .5em, stroke: (left: 2pt), inset: (left: .5em, y: .15em))[*Décision du club, le #date.* #words]
      }
    ])).flatten(),
  )
  text(8pt, d.credit)
}

#if d.kind == "memo" {
  layout(room => {
    let fits(size) = measure(block(width: room.width, memo(size))).height <= room.height
    let size = (13pt, 12pt, 11pt, 10.5pt, 10pt, 9pt, 8pt, 7pt).find(fits)
    // Too long for one side, even in small type: it goes on overleaf.
    memo(if size == none { 10pt } else { size })
  })
} else if d.kind == "votes" {
  let card(letter) = align(center + horizon, text(190pt, strong(letter)))
  grid(columns: (1fr, 1fr), rows: (1fr, 1fr, 1fr), stroke: cut, .."AABBCC".clusters().map(card))
} else if d.kind == "cards" {
  for pair in d.cards.chunks(2) {
    grid(rows: (1fr, 1fr), columns: 1fr, stroke: cut, inset: 5mm, ..pair.map(card => beside(card.picture, 92mm)[
      #text(16pt)[*Mettez en place cette position*] \ #strong(card.title)

      #card.text.at(0)

      #if card.text.at(1) != "" [*À jouer.* #card.text.at(1) Que se passe-t-il~?]
    ]))
    pagebreak(weak: true)
  }
} else {
  title
  parbreak()
}

#if d.kind == "plan" {
  for step in d.blocks {
    entry(grid(columns: (26mm, 1fr), strong[#step.at("from") à #step.to min], [
      #strong(step.title) \ _À montrer._ #step.at("show") \ _À dire._ #list(..step.say)
      #if step.example != none [
        _À mettre en place._ #step.example.at(0)
        #if step.example.at(1) != "" [\ _À jouer._ #step.example.at(1) \ _Résultat._ #step.example.at(2)]
      ]
    ]))
  }
} else if d.kind == "quiz" {
  [Prénom et nom~: #box(width: 1fr, line(length: 100%, stroke: .5pt)) \ Entoure une seule lettre par question.]
  for (n, q) in d.questions.enumerate(start: 1) {
    entry(beside(q.before, 72mm)[
      *Question #n.* #q.text
      #enum(..q.steps)
      #grid(columns: (8mm, auto, 1fr), row-gutter: 4mm, align: horizon, ..q.choices.map(((letter, words, _, icon)) => (
        strong(letter), if icon != "" { pad(right: 3mm, image(bytes(icon), format: "svg", height: 12mm)) }, [#words],
      )).flatten())
    ])
  }
} else if d.kind == "key" {
  [Copie sans faute~: #text(16pt, tracking: 2pt, strong(d.questions.map(q => q.right).join()))]
  for (n, q) in d.questions.enumerate(start: 1) {
    entry(beside(q.after, 54mm)[
      *Question #n~: réponse #q.right.* #q.choices.find(c => c.at(0) == q.right).at(1)

      #q.rule
      #list(..q.choices.filter(c => c.at(0) != q.right).map(c => [Qui répond #c.at(0) croit ceci~: #emph(c.at(2))]))
    ])
  }
} else if d.kind == "report" {
  let width = d.chart.first().len()
  text(10pt, table(
    columns: (1fr, ..(auto,) * (width - 1)), stroke: .4pt,
    table.header(..d.chart.first().map(strong)), ..d.chart.slice(1).flatten(),
  ))
  if d.missed != () [== À reprendre
    #enum(..d.missed)]
  if d.progress != () [== Depuis les séances précédentes
    #list(..d.progress)]
}
