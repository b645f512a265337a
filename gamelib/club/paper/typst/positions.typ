// Position cards, four to a sheet: all that a table needs to set one up and call it.
#import "common.typ": *

#let position(p) = {
  set text(9.5pt)
  set par(leading: .5em, spacing: .7em)
  [#boxed[#p.number] #h(1mm) *Mettez en place cette position*]
  align(center, picture(p.picture, width: 100%, height: 72mm))
  p.setup
  parbreak()
  text(12.5pt, strong(p.question))
}

#let positions() = sheet("positions", each-on-a-page(d.positions.chunks(4).map(four => grid(
  rows: (1fr, 1fr), columns: (1fr, 1fr), stroke: cut, inset: 4mm, ..four.map(position),
))))
