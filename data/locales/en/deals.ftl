## The list of offers

deals-none = You have no offer to answer, and none of yours is waiting.
deals-offer-to = Offer to { $partner }
button-counter = Counter
button-offer-in-steps = Make an offer in steps
button-promises = Promises
# Follows a sentence about an offer. What its sender gives comes first.
deal-terms =
    { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] It was only a promise.
           *[other] It asked for { A($want) }.
        }
       *[other] { COUNT($want) ->
            [0] It was { A($give) } for nothing.
           *[other] It was { A($give) } for { A($want) }.
        }
    }
deal-your-side = **You give:** { A($give) } · **You get:** { A($want) }
deal-answer-there = Answer under Deals, if you wish.
deal-lapses-at-trade = It lapses when the next Trade phase begins.

## The form. A title or a field's label holds 45 characters, and a description 100.

form-counter-title = Counter-offer to { $partner }
form-you-have = **You have:** { $items }
form-they-have = **{ $partner } has:** { $items }
form-declines = Sending this declines their offer.
form-give = You give
form-give-example = For example: 3 trade, wheat
form-want = You get
form-want-example = For example: 2 culture, hut
form-promise = Promise
form-promise-about = Not binding. Only the two of you see it.
form-promise-copied = Not binding. Check that it still says who promises what.
form-show = Show the faces
form-show-about = Of the cards and markers that you give, before they answer.
no-has-only = { $seat } has only { A($item, $count) } to give.
form-not-sent = The offer was not sent. What you wrote is kept.
button-change-offer = Change the offer

## Promises

promises-title = Promises
promises-help = -# From the deals that you have agreed to. Only the two sides see them, and they are not binding.
promises-none = None of your deals has a promise.
promise-agreed = Yet to settle
promise = “{ $text }”
