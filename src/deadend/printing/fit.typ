// The fonts and inks, and text that shrinks until it fits. Whatever measures text needs a context.

#let display = ("Anton", "Atkinson Hyperlegible")
#let inks = json("inks.json").pairs().map(((name, code)) => (name, rgb(code))).to-dict()

#let house-style(deck, body) = {
  set document(title: deck.title, author: deck.maker, date: none)
  set text(font: "Atkinson Hyperlegible", lang: deck.language, fill: inks.night, hyphenate: false)
  body
}

// Wrapping cannot help a single word that is too wide, so each word is measured on a line of its own.
#let widest-word(words, ..style) = measure(
  text(..style, words.split(regex("[ \n\u{200b}]")).dedup().map(word => [#word]).join(linebreak())),
).width

#let height-of(body, size, width) = measure(block(width: width, text(size: size, body))).height

// The largest size, from `largest` down, at which `body` fits the room. `body` gives its own sizes in em.
#let fitting-size(body, largest, width, height, widest: 0pt) = {
  let size = if widest > width { largest * (width / widest) * 0.99 } else { largest }
  while size > 0.2pt {
    let needed = height-of(body, size, width)
    if needed <= height { break }
    size *= calc.clamp(calc.sqrt(height / needed), 0.7, 0.95) // a paragraph's area goes with the square of its size
  }
  size
}

#let fitted(words, largest, width, height, ..style) = {
  let body = text(..style, words)
  let size = fitting-size(body, largest, width, height, widest: widest-word(words, size: largest, ..style))
  block(width: width, text(size: size, body))
}
