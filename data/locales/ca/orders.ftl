# Orders ahead and standing orders.

planning = 🗓️ **Estàs planificant.** Aquestes ordres són privades, i es jugaran quan els arribi el torn si encara són vàlides. No es mostra el que robaries o revelaries.
planning-while-waiting = El teu torn espera la resposta d'algú altre. Mentrestant pots continuar, o bé esperar que t'avisi.
planning-battle = 🗓️ **Estàs preparant la jugada següent.** Es farà al teu pròxim torn de batalla, si encara és vàlida.
orders-so-far = Ordres donades: { $count }. L'última: { $latest }
orders-title = Les teves ordres
orders-none = No has donat cap ordre per endavant.
order = { $number }. { $action } (caduca després de { THE($phase) } de la ronda { $round })
orders-standing = -# Els menús són les teves ordres permanents, que valen fins que les canviïs.
orders-stopped = ⚠️ Les teves ordres s'han aturat a «{ $action }»:
orders-held = ⏸️ Les altres ordres queden en espera, perquè hi ha una cosa nova per decidir.
orders-wait = ⏸️ **Les teves ordres estan en espera.** No se'n jugarà cap fins que premis «Continua amb les ordres»; les tens a `/orders`.
orders-wait-after-undo = ↩️ La partida ha tornat enrere després que donessis les ordres.
orders-expired =
    ⚠️ { COUNT($items) ->
        [one] Aquesta ordre ha caducat i no s'ha jugat
       *[other] Aquestes ordres han caducat i no s'han jugat
    }: { $items }.
order-no-longer-fits = ⚠️ L'ordre { $number } («{ $action }») ja no és possible: { $why }
order-odds-fell = La probabilitat de guanyar a { $square } ha baixat del { $before } % al { $now } %. Si continues, atacaràs igualment.
order-scout-gone = ⚠️ L'explorador que havia d'enviar la casella { $square } ja no hi és, i l'ordre queda sense efecte.
order-target-changed = El que hi ha a { $square } ha canviat. Ara hi ha:
order-target-gone = A { $square } ja no hi ha res per atacar.
order-price-changed = La producció de la ciutat de { $city } ha canviat, i per tant també el comerç que hauries de pagar.
order-needs-choice = Ara cal prendre una decisió que no havies previst.
ordered-for-start = 🗓️ **Ordre per a l'inici de la ronda { $round }:** { $action }
ahead-title = 🗓️ **Planifiques l'inici de la ronda { $round }.** El que triïs aquí es jugarà llavors, si encara és vàlid.
ask-scout-sends = **A quina ciutat ha d'enviar la seva casella l'explorador de { $square }?** La casella dona { $icons }.
can-found = 🏛️ Es pot fundar una ciutat a { $square } a l'Inici del torn.
cannot-found = No pots fundar cap ciutat on tens l'explorador. { $why }
menu-cancel-order = Cancel·la una ordre i les següents…
standing-interrupts-always = Interrupcions: pregunta-m'ho sempre
standing-interrupts-targeted = Interrupcions: només si en soc l'objectiu
standing-interrupts-never = Interrupcions: no m'ho preguntis mai
standing-fights-never = Batalles: les jugo jo
standing-fights-barbarians = Batalles: lluita per mi contra els bàrbars
standing-fights-always = Batalles: lluita sempre per mi
standing-stops-none = Atura't només si tinc alguna cosa a fer
standing-stops-start = Atura't sempre a l'Inici del torn
standing-stops-trade = Atura't sempre a la fase de Comerç
standing-stops-start-trade = Atura't sempre a l'Inici del torn i a la fase de Comerç
button-pass-and-watch = Avisa'm només si cal
respond-with = Podries respondre amb **{ THE($items) }**
watch-explained = -# **{ $button }** deixa passar aquesta jugada i, durant la resta de la fase, només et pregunta per les meravelles, pel que t'afecta i pels rivals que puguin guanyar en aquesta ronda. **{ $action }** val només per a aquesta jugada.
menu-watch = Deixa-ho passar, i en aquesta ronda pregunta'm per…
watch-every = Totes les jugades
watch-rival = Només les jugades de { THE($seat) }
watch-matters = Només el que és important
watch-nothing = Res més
