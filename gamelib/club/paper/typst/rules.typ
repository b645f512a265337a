// A sheet's rules, with their lists, tables and pictures.
#import "common.typ": *

#let words(runs) = runs.map(run => if run.bold { strong(run.text) } else { run.text }).join()

#let prose(blocks) = for one in blocks {
  if one.kind == "list" {
    let items = one.items.map(item => [#prose(item)])
    if one.first > 0 { enum(start: one.first, ..items) } else { list(..items) }
  } else if one.kind == "table" {
    let (head, ..rows) = one.rows
    table(columns: head.len(), stroke: .5pt, table.header(..head.map(cell => strong[#words(cell)])), ..rows.map(row => row.map(cell => [#words(cell)])).flatten())
  } else if one.kind == "picture" {
    let drawn = d.rules.pictures.at(one.file, default: "")
    if drawn == "" { emph[Image manquante~: #one.file] } else { align(center, picture(drawn, width: 100%, height: 50mm)) }
  } else if one.kind == "example" {
    block(stroke: (left: 1.5pt), inset: (left: 2mm, y: .5mm), words(one.line))
  } else {
    words(one.line)
    if blocks.len() > 1 { parbreak() }
  }
}

#let booklet() = {
  if d.rules.goal != "" [*Le but.* #d.rules.goal]
  for rule in d.rules.entries {
    block(sticky: true, above: 4mm, below: 2mm, text(1.15em, strong(rule.title)))
    prose(rule.body)
    for made in rule.decisions { block(stroke: (left: 2pt), inset: (left: 2mm))[*Décision du club.* #made] }
  }
}

#let rules() = sheet("règles", columns: 2, {
  place(top, scope: "parent", float: true, clearance: 4mm)[#text(17pt, strong(d.rules.title)) #h(1fr) #box(d.rules.about)]
  context {
    // On one page, if slightly smaller type is enough.
    let size = (11pt, 10pt, 9.5pt).find(size => measure(block(width: 88mm, text(size, booklet()))).height <= 2 * 240mm)
    text(if size == none { 11pt } else { size }, booklet())
  }
})
