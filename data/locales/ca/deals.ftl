## The list of offers

deals-none = No tens cap oferta per respondre, ni n'has fet cap que estigui pendent.
deals-offer-to = Oferta a { THE($partner) }
button-counter = Contraoferta
button-offer-in-steps = Oferta pas a pas
button-promises = Promeses
# Follows a sentence about an offer. What its sender gives comes first.
deal-terms =
    { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] Només era una promesa.
           *[other] Era una petició de { A($want) }.
        }
       *[other] { COUNT($want) ->
            [0] Consistia a donar { A($give) }.
           *[other] Consistia a donar { A($give) } a canvi de { A($want) }.
        }
    }
deal-your-side = **Dones:** { A($give) } · **Reps:** { A($want) }
deal-answer-there = Respon a «Tractes», si vols.
deal-lapses-at-trade = Caduca quan comenci la propera fase de Comerç.

## The form. A title or a field's label holds 45 characters, and a description 100.

form-counter-title = Contraoferta a { THE($partner) }
form-you-have = **Tens:** { $items }
form-they-have = **{ THE($partner) } { AGREE($partner, "té", "tenen") }:** { $items }
form-declines = Si l'envies, rebutges la seva oferta.
form-give = Dones
form-give-example = Per exemple: 3 de comerç, blat
form-want = Reps
form-want-example = Per exemple: 2 de cultura, cabana
form-promise = Promesa
form-promise-about = No és vinculant, i només la veieu les dues parts.
form-promise-copied = No és vinculant. Comprova que encara digui qui promet què.
form-show = Ensenya el que dones
form-show-about = L'altra part veurà les cartes i les fitxes de cara abans de respondre.
no-has-only = { THE($seat) } només { AGREE($seat, "pot", "poden") } donar { A($item, $count) }.
form-not-sent = L'oferta no s'ha enviat, però es conserva el que has escrit.
button-change-offer = Canvia l'oferta

## Promises

promises-title = Promeses
promises-help = -# Són les dels tractes que has acordat. Només les veuen les dues parts, i no són vinculants.
promises-none = No hi ha promeses en cap dels teus tractes.
promise-agreed = Pendent de fer-se efectiu
promise = «{ $text }»
