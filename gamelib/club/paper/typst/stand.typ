// The two-minute teach, the list that its listener ticks, and the poster.
#import "common.typ": *

#let part(words) = block(width: 100%, sticky: true, above: 1.1em, below: .6em, stroke: (bottom: 1.2pt), inset: (bottom: 1.2mm), strong(words))

#let pitch-at(size) = {
  let p = d.pitch
  set text(size)
  set par(leading: .45em, spacing: .7em)
  [#text(1.7em, strong(p.title)) #h(1fr) Expliquer en deux minutes]
  part[Préparez la table]
  beside(p.picture, 58mm, height: 46mm)[#p.table #parbreak() #text(.9em, p.about)]
  part[Dites, dans cet ordre]
  enum(spacing: .7em, ..p.steps.map(step => [*#step.title.* «~#step.say~» #emph(step.do)]))
  let lists = (("Gardez pour plus tard", p.later), ("Guettez ces erreurs", p.mistakes)).filter(one => one.last() != ())
  if lists != () { grid(columns: (1fr,) * lists.len(), gutter: 4mm, ..lists.map(((name, lines)) => [#part(name) #list(..lines)])) }
}

// The largest type that keeps it on one side of A5.
#let one-side() = context {
  let size = (11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt).find(size => measure(block(width: 128mm, pitch-at(size))).height <= 188mm)
  pitch-at(if size == none { 8pt } else { size })
}
#let pitch() = page(paper: "a5", margin: 10mm, one-side())

#let checklist() = {
  let tick = rect(width: 6mm, height: 6mm, stroke: .8pt)
  [#text(17pt, strong[Grille d’écoute]) #h(1fr) #d.pitch.title]
  par[Celui qui écoute coche ce qu’il a entendu. Une colonne par essai : écrivez en haut le prénom de celui qui explique.]
  let row(words) = (words, ..(tick,) * 4)
  table(
    columns: (1fr, ..(17mm,) * 4), rows: (14mm, auto), stroke: .4pt, inset: 2.2mm,
    align: (x, _) => if x == 0 { left + horizon } else { center + horizon },
    [*Qui explique~?*], ..([],) * 4,
    ..d.pitch.steps.map(step => row(step.title)).flatten(), ..d.pitch.manners.map(row).flatten(),
  )
  [Toute une colonne cochée, sans la fiche~: cette personne sait expliquer le jeu. Rendez la grille à l’animateur.]
}
#let pairs() = page(flipped: true, margin: 0mm, grid(
  columns: (1fr, 1fr), rows: 1fr, inset: 10mm, one-side(), grid.vline(stroke: cut), checklist(),
))

#let poster() = page(margin: 16mm, {
  set align(center)
  set par(spacing: 0mm, leading: .4em)
  letterhead()
  v(1fr); text(if d.pitch.title.len() < 18 { 64pt } else { 38pt }, strong(d.pitch.title))
  v(1fr); picture(d.poster.cover, width: 100%, height: 98mm)
  v(1fr); text(20pt, d.poster.goal); v(5mm); text(16pt, d.pitch.about)
  v(1fr); text(28pt, strong[Asseyez-vous~: \ on vous l’explique en deux minutes~!])
  v(1fr)
  if d.poster.link != "" {
    grid(columns: 2, gutter: 6mm, align: left + horizon, picture(d.poster.qr, width: 45mm), stack(spacing: 4mm, text(18pt)[Les règles, sur votre téléphone], text(11pt, d.poster.link)))
  }
})
