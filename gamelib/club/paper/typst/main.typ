// Prints `d.print`: papers by name, each with its number of copies.
#import "common.typ": d
#import "notes.typ": notes
#import "card.typ": cards, for-a-table
#import "positions.typ": positions
#import "quiz.typ": quiz, key, slips, votes
#import "rules.typ": rules
#import "stand.typ": pitch, pairs, poster
#import "report.typ": report

// No date, so that the same paper is the same file.
#set document(title: d.title, date: none)
#set text(font: d.typeface, lang: "fr", size: 11.5pt)
#set page(paper: "a4", margin: 13mm)

#let whole = (
  notes: notes, table: for-a-table, rules: rules, positions: positions, quiz: quiz, key: key,
  pitch: pitch, pairs: pairs, poster: poster, report: report,
)
// These put several copies on a sheet.
#let shared = (card: cards, slips: slips, votes: votes)
#for (name, copies) in d.print {
  if name in shared { shared.at(name)(copies) } else { for _ in range(copies) { whole.at(name)() } }
}
