// A chart of members: a session's report, or who can do what.
#import "common.typ": *

#let report() = sheet(d.name, flipped: d.chart != () and d.chart.first().len() > 8, {
  headline(d.name)
  if d.chart != () {
    text(9.5pt, table(
      columns: (2fr, ..(1fr,) * (d.chart.first().len() - 1)), stroke: .4pt,
      table.header(..d.chart.first().map(name => text(8.5pt, hyphenate: true, strong(name)))), ..d.chart.slice(1).flatten(),
    ))
  }
  for (title, told) in d.sections { if told != () [== #title
    #list(..told)] }
})
