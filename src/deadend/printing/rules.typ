// The pages of rules alone.
#import "fit.typ": house-style
#import "summary.typ": summary-page

#let deck = json("deck.json")

#show: house-style.with(deck)
#set page(paper: "a4")

#for summary in deck.rules { summary-page(summary, false) }
