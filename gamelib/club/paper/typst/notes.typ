// The trainer's notes: a line for each screen, with the picture of each question.
#import "common.typ": *
#import "rules.typ": prose

#let pictured(svg, body, long: false) = block(breakable: long, above: 3.8mm, width: 100%, {
  body
  if svg != "" { block(above: 1.5mm, width: 100%, align(center, picture(svg, width: 72mm, height: 52mm))) }
})

#let screen(s) = pictured(s.picture, long: s.body.len() > 2, {
  set par(spacing: .6em)
  [#if s.number != "" { boxed(s.number) } *#s.text* #if s.tags != "" { text(.85em)[(#s.tags)] }]
  if s.body != () { parbreak(); prose(s.body) }
  if s.do != "" { parbreak(); emph(s.do) }
  if s.answer != "" { parbreak(); [*Réponse~:* #s.answer] }
  if s.say != "" { parbreak(); [«~#s.say~»] }
  if s.watch != () { parbreak(); [*À surveiller*]; list(..s.watch) }
})

#let body() = {
  let n = d.notes
  for words in n.warnings { block(stroke: 1.5pt, inset: 2mm, width: 100%, strong(words)) }
  if n.stress != "" { block(strong(n.stress)) }
  block[*À préparer, pour #n.room* #list(..n.prepare)]
  [*Au projecteur.* #n.projector

  *S’il manque du temps.* #n.hurry

  Les gestes sont _en italique_, et ce que vous dites «~entre guillemets~».]
  for passage in n.passages {
    block(sticky: true, above: 4mm, below: 0mm, width: 100%, stroke: (bottom: 1.5pt), inset: (bottom: 1.5mm), grid(
      columns: (1fr, auto), gutter: 2mm, text(1.15em, strong(passage.title)), [minutes #passage.start à #passage.end],
    ))
    passage.screens.map(screen).join()
  }
}

#let notes() = sheet("déroulé", columns: 2, {
  place(top, scope: "parent", float: true, clearance: 4mm)[#text(17pt, strong(d.title)) #h(1fr) #box(d.notes.about)]
  set par(leading: .5em)
  context {
    // The largest type that saves a page. Some room is lost at the foot of each column.
    let pages(size) = calc.ceil(measure(block(width: 88mm, text(size, body()))).height / if is-headed { 450mm } else { 466mm })
    text((11pt, 10.5pt, 10pt).find(size => pages(size) == pages(10pt)), body())
  }
})
