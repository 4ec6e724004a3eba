# The private console, and the commands that show things.

decimal-mark = ,
round = Ronda { $round }
moment =
    { $round ->
        [0] { $phase }
       *[other] Ronda { $round } · { $phase }
    }
until = (termini: { $time })
owe = ▶️ **Et toca { $task }**{ $until }.
owe-phase = ▶️ **Et toca jugar { THE($phase) }**{ $until }.
owe-offer = 🤝 A «Tractes» tens una oferta pendent{ $until }.
owe-vote = 🗳️ **La taula espera el teu vot.**
working = ⏳ Un moment…
owe-nothing = -# No tens res pendent.
owe-nothing-waiting = -# No tens res pendent. Esperem { THE($seats) }.
news-cut = Les novetats anteriors són a /log.
not-done-yet = **Encara no has acabat:** abans has de veure una novetat.
more = Imatges de la taula, els teus tractes i les teves ordres.
picture-failed = No he pogut dibuixar la imatge. `/board text:true` descriu la posició amb paraules.
apology = Ho sento, he tingut un error. La partida continua com estava. Si torna a passar, dona aquesta referència a qui administra el bot: `{ $reference }`
apology-saved = Ho sento, he tingut un error després de desar la teva acció. Obre /turn per veure com està la partida. Referència: `{ $reference }`
window-you-can = **Pots respondre.** Això només ho veus tu.
window-you-cannot = No tens res amb què respondre. Això només ho veus tu.
you-are-away = Una IA ocupa el teu seient.
chance-lapsed = ⏰ Se t'ha acabat el temps per respondre a això:
offer-lapsed = ⏰ L'oferta de { THE($seat) } a { THE($partner) } ha caducat sense resposta.

## Actions

name-action-found = Funda una ciutat
name-action-send = Envia una casella
name-action-government = Govern
name-action-person = Col·loca un personatge
name-action-offer = Fes una oferta
name-action-accept = Accepta
name-action-decline = Rebutja
name-action-withdraw = Retira
name-action-build = Construeix
name-action-build_two = Construeix-ne dos
name-action-build_free = Construeix de franc
name-action-arts = Arts
name-action-harvest = Cull
name-action-culture = Avança en cultura
name-action-move = Mou
name-action-explore = Explora
name-action-sacrifice = Sacrifica
name-action-battle = Juga una unitat
name-action-research = Investiga
name-action-card = Juga una carta
name-action-ability = Fes servir una habilitat
name-action-pass = Deixa-ho passar
name-action-wave = Deixa passar la resta de la fase
name-action-consent = Consentiment
name-action-done = Fet
name-action-choose_civ = Civilització
name-action-place_capital = Col·loca la capital
name-action-place_wonder = Col·loca la meravella
name-action-place_figure = Col·loca una figura
name-action-place_person = Col·loca un personatge
name-action-displace = Aparta
name-action-discard = Descarta
name-action-adopt = Adopta un govern
name-action-learn_tech = Aprèn una tecnologia
name-action-take_resource = Agafa un recurs
name-action-arm_barbarians = Arma els bàrbars
name-action-save_unit = Recupera una unitat
name-action-loot = Botí
name-step-orders = donar les teves ordres
name-step-respond = respondre a la jugada
name-step-consent = permetre o vetar una carta

## Questions: "ask-", then the kind of action where it matters, then the field

ask-square = Quina casella?
ask-city = Quina ciutat?
ask-item = Què hi vols produir?
ask-rush = La ciutat no té prou producció.
rush-costs-research = ⚠️ Et quedaràs amb { $left } de comerç, i per investigar en calen { $needed }.
ask-attack = Això és un atac, i no et podràs retirar.
ask-resource = Quin recurs?
ask-figure = Quina figura?
ask-figures = Quines figures hi van?
ask-origin = Quines figures?
ask-to = Cap a on?
ask-government = Quin govern?
ask-person = Quin gran personatge?
ask-space = Vols avançar?
ask-tech = Quina tecnologia?
ask-unit = Quina unitat?
ask-front = A quin front?
ask-wounds = Quantes ferides?
ask-card = Quina carta?
ask-ability = Quina habilitat?
ask-pay = Amb què pagues?
ask-effect = Per fer què?
ask-wonder = Quina meravella?
ask-victim = Qui mor?
ask-rival = Quin rival?
ask-coin_to = Quin rival rep la moneda del regal?
ask-partner = Amb qui?
ask-give = Què dones?
ask-give_count = Quina quantitat?
ask-want = Què demanes?
ask-want_count = Quina quantitat?
ask-show = Vols que, abans de respondre, l'altra part vegi el que dones cap per avall?
ask-offer = Quina oferta?
ask-good = Què tries?
ask-source = Quina moneda?
ask-prize = Has guanyat: tria el botí.
ask-civ = Quina civilització tries?
ask-arm = S'ha esgotat una pila d'unitats. De quina altra han de robar els bàrbars?
ask-answer = Aquesta carta va dirigida a tu, i cal el teu consentiment per jugar-la.
ask-forgo = Ja has triat una tecnologia.
ask-explore-to = Quina lloseta? Revelar-la costa 1 punt de moviment.
ask-send-square = Quin explorador?
ask-send-city = A quina ciutat envia la casella?
ask-place_capital-square = On col·loques la capital? Aprofitarà les vuit caselles del voltant.
ask-place_wonder-square = On col·loques { THE($item) }? { AGREE($item, "Taparà", "Taparan") } les icones de la casella.
ask-place_figure-square = On comença el teu { BARE($item) }?
ask-place_person-square = On col·loques { THE($item) }? Taparà les icones de la casella.
ask-displace-square = Les figures que són a la ciutat nova s'han d'apartar. Cap a on?
ask-discard-card = Superes el límit de la mà. Quina carta descartes?
ask-adopt-government = Acabes de desbloquejar un govern. El vols adoptar ara?
ask-learn_tech-tech = Reps una tecnologia a canvi. Quina?
ask-take_resource-resource = Agafa un recurs del mercat.
ask-save_unit-unit = Pots recuperar una unitat caiguda.

menu-choose = Tria…
menu-all = Mostra totes les opcions…
menu-last-action = Fes l'última acció i acaba…
menu-last-move = Fes l'últim moviment i acaba…
menu-not-yet = Ara no es pot: mira per què…

## Buttons

button-console = Torna al meu torn
button-play = Juga
button-can-i-respond = Puc respondre?
button-why = Per què?
button-back = Enrere
button-cancel = Cancel·la
button-done = Fet
button-last-space = Casella { $space } i acaba
button-no-research = No investiguis res
button-end-battle-turn = Acaba el meu torn
button-undo = Desfés
button-board = Tauler
button-hand = Mà
button-zoom = Amplia
button-rivals = Rivals
button-more = Més
button-standings = Classificació
button-sheet = El meu full
button-market = Mercat
button-techs = Tecnologies
button-legend = Llegenda
button-orders = Ordres
button-log = Historial
button-help = Ajuda
button-deals =
    Tractes{ $count ->
        [0] {""}
       *[other] {" "}({ $count } en espera)
    }
button-plan = Planifica
button-ahead = Exploradors i govern
button-send-to = Envia { $square } a { $city }
button-cancel-order = Cancel·la l'ordre { $number }
button-carry-on = Continua amb les ordres
button-fight-for-me = Lluita per mi
button-back-again = Ja he tornat
button-resume = Reprèn la partida
button-previous = Anterior
button-next = Següent
button-earlier = Més antic
button-later = Més recent
button-share = Comparteix
button-contents = Totes les regles
button-cancel-orders = Cancel·la-les totes

## Deals

deals-title = Tractes
deal-agreed = **Acordat.** Qualsevol de les dues parts es pot fer enrere fins que el tracte es faci efectiu.
deals-help = -# Una oferta només la veuen les dues parts. El tracte es fa efectiu en una fase de Comerç, aquesta o la següent, i llavors la taula veu quins béns han canviat de mans.

## History and undo

log-page = **Historial**, pàgina { $page } de { $pages }. La primera és la més recent.
taken-back = { $what } (desfet)
undo-closed = No pots desfer res pel teu compte: s'ha vist alguna cosa oculta o algú ha actuat després. Tot i això, la taula pot votar tornar enrere fins abans d'una d'aquestes accions. Tornaran a sortir les mateixes cartes i fitxes.
undo-nothing = No hi ha res per desfer.
menu-rewind = Proposa tornar enrere fins abans de…

## /rules

rules-example = *Exemple:* { $example }
rules-shared = Compartit per { $who }
rules-contents = Tria un capítol i una entrada, o pregunta amb les teves paraules: `/rules el meu explorador pot entrar en una cabana?`
rules-nothing = No he trobat cap regla sobre «{ $text }». Prova amb altres paraules o tria un tema.
menu-chapter = Capítol…
