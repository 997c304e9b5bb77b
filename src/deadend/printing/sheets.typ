// The pages: nine cards in the middle of each, with cut marks in the margins.
#import "card.typ": card-back, card-face, card-height, card-width
#import "fit.typ": house-style, inks
#import "summary.typ": summary-page

#let deck = json("deck.json")
#let mark-gap = 2mm
#let mark-length = 4mm
#let bleed = 1.5mm // of the backs, for a printer whose two sides do not quite meet

#show: house-style.with(deck)
#set page(paper: deck.paper, margin: 0pt)

#let cut-marks = {
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: mark-length, angle: angle, stroke: 0.4pt))
  let before = -mark-gap - mark-length
  for edge in range(4) {
    for y in (before, 3 * card-height + mark-gap) { mark(edge * card-width, y, 90deg) }
    for x in (before, 3 * card-width + mark-gap) { mark(x, edge * card-height, 0deg) }
  }
}

// Turned over along its long edge, a sheet has its columns the other way round.
#let lay-out(cards, mirrored: false, shift: 0mm) = for (index, card) in cards.enumerate() {
  let column = if mirrored { 2 - calc.rem(index, 3) } else { calc.rem(index, 3) }
  place(dx: column * card-width + shift, dy: calc.quo(index, 3) * card-height + shift, card)
}

#let sheet(body) = page(place(center + horizon, block(
  width: 3 * card-width, height: 3 * card-height, align(top + left, body),
)))

#let faces = (:)
#for (id, face) in deck.faces {
  faces.insert(id, card-face(face, deck.pictures.at("face-" + id), ink-saving: deck.ink-saving, outline: 0.2pt + luma(150)))
}
#let sheets = deck.copies.chunks(9)

#for (number, copies) in sheets.enumerate(start: 1) {
  sheet({
    lay-out(copies.map(copy => faces.at(copy.id)))
    cut-marks
    place(dx: -4mm, dy: 2 * card-height - 3mm, rotate(-90deg, origin: top + left, text(
      size: 6pt, fill: inks.quiet, [#number/#sheets.len() · #deck.margin-note],
    )))
  })
  if deck.with-backs {
    sheet({
      if not deck.ink-saving {
        let ground = rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: inks.night)
        lay-out(copies.map(_ => ground), mirrored: true, shift: -bleed)
      }
      let back(pile) = card-back(deck.piles.at(pile), deck.pictures.at("back-" + pile, default: none))
      lay-out(copies.map(copy => back(copy.pile)), mirrored: true)
    })
  }
}

#for summary in deck.rules { summary-page(summary, deck.ink-saving) }
