## The list of offers

deals-none = No tienes ofertas por responder ni ninguna tuya en espera.
deals-offer-to = Oferta a { THE($partner) }
button-counter = Contraoferta
button-offer-in-steps = Oferta paso a paso
button-promises = Promesas
# Follows a sentence about an offer. What its sender gives comes first.
deal-terms =
    { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] Era solo una promesa.
           *[other] Era una petición de { A($want) }.
        }
       *[other] { COUNT($want) ->
            [0] Era una entrega de { A($give) }.
           *[other] Era un intercambio de { A($give) } por { A($want) }.
        }
    }
deal-your-side = **Das:** { A($give) } · **Recibes:** { A($want) }
deal-answer-there = Responde en «Tratos», si quieres.
deal-lapses-at-trade = Caduca cuando empiece la próxima fase de Comercio.

## The form. A title or a field's label holds 45 characters, and a description 100.

form-counter-title = Contraoferta a { THE($partner) }
form-you-have = **Tienes:** { $items }
form-they-have = **{ THE($partner) } tiene:** { $items }
form-declines = Si la envías, rechazas su oferta.
form-give = Das
form-give-example = Por ejemplo: 3 de comercio, trigo
form-want = Recibes
form-want-example = Por ejemplo: 2 de cultura, cabaña
form-promise = Promesa
form-promise-about = No es vinculante, y solo la ven las dos partes.
form-promise-copied = No es vinculante. Comprueba que siga diciendo quién promete qué.
form-show = Enseñar lo que das
form-show-about = La otra parte verá boca arriba tus cartas y fichas de la oferta antes de responder.
no-has-only = { THE($seat) } solo puede dar { A($item, $count) }: no tiene más.
form-not-sent = La oferta no se ha enviado, pero no has perdido lo que habías escrito.
button-change-offer = Cambiar la oferta

## Promises

promises-title = Promesas
promises-help = -# Son las de los tratos que has cerrado. Solo las ven las dos partes, y no son vinculantes.
promises-none = Ninguno de tus tratos incluye una promesa.
promise-agreed = Pendiente de hacerse efectivo
promise = «{ $text }»
