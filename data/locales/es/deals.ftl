## The list of offers

deals-none = No tienes ofertas por responder, ni ninguna tuya en espera.
deals-offer-to = Oferta a { $partner }
button-counter = Contraoferta
button-offer-in-steps = Oferta paso a paso
button-promises = Promesas
deal-terms = Las condiciones: { $give } a cambio de { $want }.
deal-your-side = **Das:** { $give } · **Recibes:** { $want }

## The form

form-counter-title = Contraoferta a { $partner }
form-you-have = **Tienes:** { $items }
form-they-have = **{ $partner } tiene:** { $items }
form-declines = Si la envías, rechazas su oferta.
form-give = Das
form-give-example = Por ejemplo: 3 comercio, trigo
form-want = Recibes
form-want-example = Por ejemplo: 2 cultura, cabaña
form-promise = Promesa
form-promise-about = No es vinculante, y solo la ven las dos partes.
form-promise-copied = No es vinculante. Comprueba que siga diciendo quién promete qué.
form-show = Enseñar las caras
form-show-about = De las cartas y fichas que das, antes de que te respondan.
no-has-only = { $seat } solo tiene { $count } × { $item } para dar.
form-not-sent = La oferta no se ha enviado. Lo que has escrito se conserva.
button-change-offer = Cambiar la oferta

## Promises

promises-title = Promesas
promises-help = -# De los tratos que has acordado. Solo las ven las dos partes, y no son vinculantes.
promises-none = Ninguno de tus tratos tiene una promesa.
promise-agreed = Pendiente de hacerse efectivo
promise = «{ $text }»
