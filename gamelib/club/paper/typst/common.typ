// What every paper shares. Black on white, with no meaning carried by colour.
#let d = json(bytes(sys.inputs.data))
#let cut = (dash: "dashed", thickness: .6pt)

#let picture(svg, ..size) = image(bytes(svg), format: "svg", fit: "contain", ..size)
#let beside(svg, width, body, height: auto) = if svg == "" { body } else {
  grid(columns: (1fr, width), gutter: 5mm, body, picture(svg, width: width, height: height))
}
#let entry(body) = block(breakable: false, width: 100%, stroke: (top: .6pt), inset: (top: 2.5mm), above: 2.5mm, body)
#let boxed(body) = box(stroke: .8pt, radius: 2pt, inset: (x: .3em), outset: (y: .22em), strong(body))

#let each-on-a-page(pages) = pages.join(pagebreak())

#let is-headed = d.club.values().any(part => part != "")
#let letterhead(place: true) = if is-headed {
  set text(10pt)
  grid(
    columns: 2, align: horizon,
    if d.club.logo != "" { pad(right: 2.5mm, picture(d.club.logo, height: 9mm)) },
    [*#d.club.name* #h(.6em) #if place { d.club.place }],
  )
}

// One copy of a paper, with its own page numbers.
#let sheet(name, body, lead: none, ..settings) = page(
  margin: (top: if is-headed { 21mm } else { 13mm }, rest: 13mm), header-ascent: 3mm, header: letterhead(),
  footer: context text(8.5pt)[#lead #h(1fr) #d.title~: #name #h(1em) #counter(page).display()],
  ..settings,
  { counter(page).update(1); body },
)
#let headline(name) = block(below: 4mm, text(17pt, strong[#d.title~: #name]))
