# Orders ahead and standing orders.

planning = 🗓️ **Estás planificando.** Estas órdenes son privadas. Se juegan cuando les llega el turno, si siguen siendo legales. No se muestra lo que robarías o revelarías.
planning-while-waiting = Tu turno está a la espera de que responda otra persona. Puedes seguir mientras tanto o esperar a que te avise.
planning-battle = 🗓️ **Estás preparando tu próxima jugada.** Se hará en tu próximo turno de batalla, si sigue siendo legal.
orders-so-far = Órdenes dadas: { $count }. La última: { $latest }
orders-title = Tus órdenes
orders-none = No has dado ninguna orden por adelantado.
order = { $number }. { $action } (caduca en la ronda { $round }, tras { THE($phase) })
orders-standing = -# Los menús recogen tus órdenes permanentes, que valen hasta que las cambies.
orders-stopped = ⚠️ Tus órdenes se han detenido en «{ $action }»:
orders-held = ⏸️ El resto de tus órdenes queda en espera, porque hay algo nuevo que decidir.
orders-wait = ⏸️ **Tus órdenes están en espera.** No se jugará ninguna hasta que pulses «{ button-carry-on }»; puedes verlas en `/órdenes`.
orders-wait-after-undo = ↩️ La partida ha vuelto atrás desde que diste tus órdenes.
orders-expired =
    ⚠️ { COUNT($items) ->
        [one] Esta orden ha caducado sin llegar a jugarse
       *[other] Estas órdenes han caducado sin llegar a jugarse
    }: { $items }.
order-no-longer-fits = ⚠️ La orden { $number } («{ $action }») ya no se puede cumplir: { $why }
order-odds-fell = Tu probabilidad de ganar en { $square } ha bajado del { $before } % al { $now } %. Si sigues con tus órdenes, atacarás igualmente.
order-scout-gone = ⚠️ El colono que iba a enviar la casilla { $square } ya no está, así que su orden se cancela.
order-target-changed = La situación en { $square } ha cambiado. Ahora es esta:
order-target-gone = En { $square } ya no hay nada que atacar.
order-price-changed = La producción de la ciudad de { $city } ha cambiado, y con ella el comercio que tendrías que pagar.
order-needs-choice = Ahora exige una decisión que no habías tomado.
ordered-for-start = 🗓️ **Orden para el inicio de la ronda { $round }:** { $action }
ahead-title = 🗓️ **Planificas el inicio de la ronda { $round }.** Lo que elijas aquí se jugará entonces, si sigue siendo legal.
ask-scout-sends = **¿A qué ciudad enviará su casilla el colono de { $square }?** Da { $icons }.
can-found = 🏛️ Se puede fundar una ciudad en { $square } durante el Inicio del turno.
cannot-found = No puedes fundar una ciudad donde está tu colono. { $why }
menu-cancel-order = Cancelar una orden y las siguientes…
standing-interrupts-always = Interrupciones: pregúntame siempre
standing-interrupts-targeted = Interrupciones: solo si soy el objetivo
standing-interrupts-never = Interrupciones: no me preguntes nunca
standing-fights-never = Batallas: las libro yo
standing-fights-barbarians = Batallas: lucha por mí contra los bárbaros
standing-fights-always = Batallas: lucha siempre por mí
standing-stops-none = Parar solo si tengo algo que hacer
standing-stops-start = Parar siempre en el Inicio del turno
standing-stops-trade = Parar siempre en la fase de Comercio
standing-stops-start-trade = Parar siempre en el Inicio del turno y en la fase de Comercio
button-pass-and-watch = Avisar solo si importa
respond-with =
    { COUNT($items) ->
        [0] No tienes cartas ni habilidades con las que responder.
       *[other] Podrías responder con **{ A($items) }**.
    }
watch-explained = -# Con **{ $button }** dejas pasar esta jugada, y durante el resto de la fase solo te pregunto por las maravillas, por lo que te afecte y por los rivales que puedan ganar esta ronda. **{ $action }** vale solo para esta jugada.
menu-watch = Déjala pasar, y esta ronda pregúntame por…
watch-every = Todas las jugadas
watch-rival = Solo las jugadas de { THE($seat) }
watch-matters = Solo lo que importa
watch-nothing = Nada más
