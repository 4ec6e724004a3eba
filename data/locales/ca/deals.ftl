## The list of offers

deals-none = No tens cap oferta per respondre, ni cap de teva en espera.
deals-offer-to = Oferta a { $partner }
button-counter = Contraoferta
button-offer-in-steps = Oferta pas a pas
button-promises = Promeses
deal-terms = Les condicions: { $give } per { $want }.
deal-your-side = **Dones:** { $give } · **Reps:** { $want }

## The form

form-counter-title = Contraoferta a { $partner }
form-you-have = **Tens:** { $items }
form-they-have = **{ $partner } té:** { $items }
form-declines = Si l'envies, rebutges la seva oferta.
form-give = Dones
form-give-example = Per exemple: 3 comerç, blat
form-want = Reps
form-want-example = Per exemple: 2 cultura, cabana
form-promise = Promesa
form-promise-about = No és vinculant, i només la veieu les dues parts.
form-promise-copied = No és vinculant. Comprova que encara digui qui promet què.
form-show = Ensenya les cares
form-show-about = De les cartes i les fitxes que dones, abans que et responguin.
no-has-only = { $seat } només té { $count } × { $item } per donar.
form-not-sent = L'oferta no s'ha enviat. El que has escrit es conserva.
button-change-offer = Canvia l'oferta

## Promises

promises-title = Promeses
promises-help = -# Dels tractes que has acordat. Només les veuen les dues parts, i no són vinculants.
promises-none = Cap dels teus tractes no té cap promesa.
promise-agreed = Pendent de fer-se efectiu
promise = «{ $text }»
