// The picture that a notebook's file keeps, at one pixel a point. White behind it, for a dark theme.
#let figures = json(bytes(sys.inputs.figures))
#set page(width: auto, height: auto, margin: 6pt, fill: white)
#set text(font: "Nunito", size: 16pt, weight: "bold")
#let is-chart(svg) = "currentColor" in svg
#grid(
  columns: if figures.first().last() == "" { 1 } else { figures.len() },
  gutter: 14pt,
  ..figures.map(((svg, caption)) => {
    if caption != "" { block(below: 8pt, caption) }
    // Unless it is asked for a weight, Typst draws a variable typeface at its thinnest.
    let weighted = svg.replace(" font-family=", " font-weight='500' font-family=")
    image(bytes(weighted), format: "svg", width: if is-chart(svg) { 440pt } else { 264pt })
  }),
)
