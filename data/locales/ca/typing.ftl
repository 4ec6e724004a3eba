# What people type: how it was understood, or why it was not.

reminders =
    Fus horari: { $text } (hora local: { $time }). { $quiet ->
        [0] Sense hores de silenci
       *[other] Hores de silenci: de { $start }:00 a { $end }:00
    }. Missatges directes: { $dm ->
        [0] desactivats
       *[other] activats
    }.
fixed-offset = Una diferència fixa respecte a l'UTC no té en compte els canvis d'hora. Indica una ciutat per seguir l'horari d'estiu.
no-bad-duration = «{ $text }» no és una durada d'entre 5 minuts i { $days } dies. Escriu-la així: 30m, 48h o 3 dies.
no-such-timezone = No reconec el fus horari «{ $text }». Prova amb una ciutat gran propera, com ara Barcelona, o amb una diferència horària, com ara UTC+1.
no-half-quiet = Indica l'inici i el final de les hores de silenci. Si repeteixes la mateixa hora, es desactiven.

no-misspelt = No reconec «{ $text }». Volies dir «{ $item }»?
no-ambiguous = «{ $text }» coincideix amb més d'una opció: { $items }. Concreta quina vols, o tria-la entre els suggeriments.
no-such-player = Aquí no juga ningú que es digui «{ $text }». Indica una civilització o una menció: { $items }.
no-seat-not-a-choice = Per a això no pots triar { THE($other) }.
no-offer-to-self = Les ofertes s'han de fer a algú altre. Indica un altre jugador.
no-rank-too-low = Per produir { A($unit) } has de tenir { BARE($arm) } de rang { $needed }, i la teva és de rang { $rank } ({ BARE($item) }).
no-unknown-good = No reconec «{ $text }». Escriu els béns així: 3 de comerç, blat, carta de cultura.
name-any_card = Carta de cultura
    .bare = carta de cultura
    .a = una carta de cultura
    .the = la carta de cultura
    .gender = feminine
no-holds-fewer = Només tens { A($item, $count) }, comptant-hi el que tens cap per avall.
no-too-many-goods = Cada part d'un tracte pot incloure { $most } tipus de béns com a màxim.
no-rivals-lack = Cap altre jugador no et pot donar { A($item) }, perquè ningú no en té.
no-want-face-down = No pots demanar { A($item) } pel nom, perquè només veus el revers de les fitxes i les cartes dels altres. Demana un revers ({ BARE($items) }) i explica a la promesa què esperes rebre.

## Words that are understood when typed, in any language. Accents do not matter.

typed-numbers =
    un 1, una 1, dos 2, dues 2, tres 3, quatre 4, cinc 5, sis 6, set 7, vuit 8, nou 9, deu 10, onze 11, dotze 12,
    tretze 13, catorze 14, quinze 15, setze 16, disset 17, divuit 18, dinou 19, vint 20, trenta 30, quaranta 40,
    cinquanta 50, seixanta 60, setanta 70, vuitanta 80, noranta 90
typed-half = mig, mitja
typed-and = i
typed-minutes = minut, minuts
typed-hours = hora, hores
typed-days = dia, dies
typed-weeks = set, setm, setmana, setmanes
typed-never = mai, sense límit, sense termini, sense recordatoris, il·limitat
typed-nothing = res
typed-trade = punt de comerç, punts de comerç
typed-culture = fitxa de cultura, fitxes de cultura, punt de cultura, punts de cultura
typed-card = carta, cartes, carta de cultura, cartes de cultura
