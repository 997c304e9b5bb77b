// One side of one card, at poker size. That is a little larger than the design, which lies in the middle of it.
#import "card.typ": card-face, card-height, card-width, mirrored-out
#import "fit.typ": house-style, inks

#let deck = json("deck.json")
#let (width, height) = deck.inches.map(side => side * 1in)
#let ground = if deck.face == none { inks.night } else { inks.at(deck.face.ground) }

#show: house-style.with(deck)
#set page(width: width, height: height, margin: 0pt, fill: ground)

#let centred(width, height, body) = place(center + horizon, box(width: width, height: height, align(top + left, body)))

#if deck.face == none {
  let size = (card-width + 2mm, card-height + 2mm) // so that a frame near the picture's edge is not mirrored too
  centred(..size, mirrored-out(deck.pictures.side, ..size))
} else {
  centred(card-width, card-height, card-face(deck.face, deck.pictures.side, bleed: deck.bleed))
}
