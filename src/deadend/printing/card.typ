// One card's face, and its back.
#import "fit.typ": display, fitted, fitting-size, height-of, inks, widest-word

#let card-width = 63mm
#let card-height = 88mm
#let rim = 3mm // a cut that strays by less than this loses nothing
#let beyond = 5mm // more than any bleed
#let inner = card-width - 2 * rim
#let band-height = 9.5mm
#let text-width = inner - 2mm
#let text-size = 10pt
#let readable = 7pt // before the text shrinks below this, the picture gives way

// Italics inside italics stand upright, as on the screen.
#let styled(runs, slanted: false) = for (words, bold, italic) in runs {
  text(weight: if bold { "bold" } else { "regular" }, style: if italic != slanted { "italic" } else { "normal" }, words)
}

#let wording(face) = {
  set par(leading: 0.5em, spacing: 0.75em)
  set text(bottom-edge: "baseline")
  par(text(size: 0.68em, weight: "bold", tracking: 0.08em, fill: inks.quiet, face.kind))
  if face.tags != "" { par(text(size: 0.9em, weight: "bold", style: "italic", face.tags)) }
  if face.rule != "" { par(face.rule) }
  for (lead, effects) in face.triggers { par[#strong(lead) #effects] }
  if face.note != () { par(styled(face.note)) }
  if face.flavour != () { par(text(size: 0.8em, fill: inks.quiet, styled(face.flavour, slanted: true))) }
}

// A picture that covers an area, uncropped, with its mirror image beyond each edge. So any picture fills a bleed.
#let mirrored-out(picture, width, height) = context {
  let own = measure(image(picture))
  let zoom = calc.max(width / own.width, height / own.height)
  let (wide, tall) = (zoom * own.width, zoom * own.height)
  let whole = box(width: wide, height: tall, image(picture, width: wide, height: tall))
  let overlap = 0.2mm // or a pale seam shows
  for x in (-1, 1, 0) {
    for y in (-1, 1, 0) {
      let turned = scale(x: if x == 0 { 100% } else { -100% }, y: if y == 0 { 100% } else { -100% }, whole)
      place(dx: (width - wide) / 2 + x * (wide - overlap), dy: (height - tall) / 2 + y * (tall - overlap), turned)
    }
  }
}

#let badge(value, inset, ink-saving) = place(top + right, dx: -inset, dy: inset, circle(
  radius: 6.5mm,
  inset: 0pt,
  fill: if ink-saving { white } else { inks.night },
  stroke: 1.2pt + if ink-saving { inks.night } else { inks.bone },
  align(center + horizon, fitted(
    value, 21pt, 9mm, 9mm, font: display, fill: if ink-saving { inks.night } else { inks.bone },
  )),
))

// With `bleed`, the picture and the band run off the card on every side that they touch, and the page cuts them off.
#let card-face(face, picture, ink-saving: false, outline: none, bleed: false) = context {
  let tallest-picture = if face.deck-has-flavour { 49mm } else { 55mm }
  let words = wording(face)
  let unstyled = (face.note, face.flavour).map(runs => runs.map(array.first).sum(default: ""))
  let texts = (face.kind, face.tags, face.rule, ..unstyled, ..face.triggers.flatten())
  let widest = widest-word(texts.join(" "), size: text-size)
  let room(picture-height) = card-height - 2 * rim - picture-height - band-height - 3.5mm
  let needed = height-of(words, readable, text-width)
  let picture-height = (tallest-picture, 42mm, 32mm).find(height => room(height) >= needed)
  if picture-height == none { picture-height = 20mm }
  let size = fitting-size(words, text-size, text-width, room(picture-height), widest: widest)
  let (colour, on-band) = if face.own-band != none { face.own-band.map(rgb) } else {
    (inks.at(face.band), if face.band in ("amber", "green") { inks.night } else { inks.bone })
  }
  if ink-saving { on-band = inks.night }
  let ground = if not ink-saving { inks.at(face.ground) }

  box(width: card-width, height: card-height, fill: ground, stroke: outline, {
    if bleed {
      mirrored-out(picture, card-width, rim + picture-height)
      place(dx: -beyond, dy: rim + picture-height, rect(
        width: card-width + 2 * beyond, height: card-height, fill: ground,
      ))
    } else {
      place(dx: rim, dy: rim, block(width: inner, height: picture-height, if ink-saving {
        let side = calc.min(30mm, picture-height - 2mm)
        align(center + horizon, box(radius: 50%, clip: true, image(picture, width: side, height: side, fit: "cover")))
      } else {
        let whole = image(picture, width: inner, height: picture-height, fit: "cover")
        box(radius: (top: 2mm), clip: true, stroke: 1pt + inks.night, whole)
      }))
    }
    place(dx: rim, dy: rim + picture-height, block(
      width: inner,
      height: band-height,
      outset: (x: if bleed { rim + beyond } else { 0mm }),
      fill: if not ink-saving { colour },
      stroke: if ink-saving { (y: 1.2pt + colour) } else { 1pt + inks.night },
      align(center + horizon, {
        set par(leading: 0.28em)
        fitted(face.name, 16pt, inner - 3mm, band-height - 2.4mm, font: display, tracking: 0.02em, fill: on-band)
      }),
    ))
    place(dx: rim + 1mm, dy: rim + picture-height + band-height + 2.5mm, block(
      width: text-width,
      align(center, text(size: size, words)),
    ))
    if face.value != "" { badge(face.value, if bleed { rim } else { 2mm }, ink-saving) }
  })
}

// It is made from the pile alone, so it cannot give a card away.
#let card-back(pile, picture) = box(width: card-width, height: card-height, if picture != none {
  image(picture, width: card-width, height: card-height, fit: "cover")
} else {
  align(center + horizon, rect(
    width: card-width - 4 * rim,
    height: card-height - 4 * rim,
    radius: 2mm,
    stroke: 0.6pt + inks.quiet,
    context fitted(pile, 20pt, 42mm, 40mm, font: display, fill: inks.quiet),
  ))
})
