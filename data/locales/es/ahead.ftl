# Deciding ahead: visits, early answers, battle plans and replies.

# The ways to play, in the lobby

menu-way-to-play = ¿Cómo quieres que se juegue?
way-to-play-visits = Unas cuantas visitas al día
way-to-play-about-visits = Todos deciden a la vez, con dos días por fase. Una partida dura unas semanas.
way-to-play-live = En directo, esta tarde
way-to-play-about-live = Todos deciden a la vez, con 15 minutos por fase.
way-to-play-printed = De uno en uno, como dice el reglamento
way-to-play-about-printed = Cada uno espera al anterior, con dos días por turno. Una partida dura meses.

# A visit

next-needed = ✅ **Eso es todo por ahora.** Si no surge nada, volverá a tocarte en la ronda { $round }, en { THE($phase) }.
next-needed-battle = ✅ **Eso es todo por ahora.** Volverá a tocarte en esta batalla.
button-wait = Esperar mi turno
button-replan = Descartar las órdenes
ordered-for-research = 🗓️ **Orden para esta ronda:** { $action }
planning-past-battle = Hay una batalla en curso. Lo que ordenes aquí se jugará después, sin contar con las figuras que atacan.
order-threatened = Ahora hay un ejército de { THE($other) } en { $square }, a un solo movimiento de tu figura de { $origin } o de la ciudad que esta protege. Si sigues con tus órdenes, la moverás igualmente.
order-skipped = ↪️ Me he saltado tu orden «{ $action }», como pediste:
order-second-choice = ↪️ Tu segunda opción ha sustituido a la orden «{ $action }»:

# Questions that come with an order

early-order = 🗓️ Orden dada: **{ $action }**
early-ask-fallback = **¿Y si ya no es posible cuando le llegue el turno?**
early-ask-moves = **Otros mueven antes que tú. ¿Y si uno de tus movimientos ya no es posible?**
early-ask-tech = **¿Cuál es tu segunda opción,** por si esa ya no es posible en la fase de Investigación?
early-ask-tile = **Cuando se revele la loseta aún te quedará movimiento. ¿Qué haces con él?** Si eliges entrar, no habrá batalla, y la figura no se moverá si la casilla es de agua o está ocupada.
early-ask-card = **Robarás un acontecimiento cultural. ¿Y si pudieras jugarlo enseguida?** Si sigues, lo guardas para más adelante.
early-ask-village = **¿Quién juega tus unidades contra el poblado?** Se roban cuando empieza la batalla.
early-ask-loot = **Si ganas, ¿qué botín quieres?** Si el rival no lo tiene, te llevarás lo mejor que haya.
early-ask-discard = **Tendrás un acontecimiento cultural de más. ¿Cuál descartas?**
early-ask-place_person = **Obtendrás un gran personaje, que se robará en ese momento. ¿Dónde lo colocas?**
early-ask-take_resource = **Obtendrás un recurso del mercado. ¿Cuál eliges?**
early-ask-displace = **Una figura tendrá que dejar la casilla de la ciudad nueva. ¿Adónde va?**
early-ask-other = **Después tendrás que tomar otra decisión. ¿Qué eliges?**
early-skip = Saltarlo y seguir
early-go-on = Seguir con mis órdenes
early-step = Entrar en { $square }
early-judgement = La IA, lo mejor que sepa
early-loot-best = Lo mejor que haya
early-loot-ask = Pregúntame cuando haya ganado
early-then = Pregúntame entonces
early-when-seen = Pregúntame cuando lo haya visto
menu-early-other = Otra cosa…
button-answers = Plan B e interrupciones
answers-about = Elige una orden para indicar qué hacer si ya no se puede jugar, o cambia cuándo se usan tus interrupciones.
answers-none = No tienes ninguna orden a la que ponerle un plan B, ni nada con que interrumpir.
menu-fallback = Ponerle un plan B a…

# Interrupts answered ahead

interrupt-ask = **Con { A($item) } puedes interrumpir a un rival. ¿Cuándo quieres hacerlo?**
interrupt-explained = -# Con la primera opción, interrumpo por ti en ese caso y dejo pasar lo demás, así que nadie tiene que esperar. Puedes cambiarlo en «Más».
interrupt-use-wonder = Cancelar una maravilla
interrupt-use-aimed = Cancelar lo que vaya contra mí
interrupt-use-attack = Interrumpir si me atacan
interrupt-rule-matters = Pregúntame cuando importe
interrupt-rule-ask = Pregúntame siempre
interrupt-rule-keep = No interrumpir nunca con esto

# Battle plans

button-battle-plan = Plan de batalla
button-seal = Sellar este plan
button-by-hand = Jugar a mano
button-change-plan = Cambiar el plan
button-plan-past-battle = Otras órdenes
plan-odds = 🎲 Probabilidad de ganar: en torno al **{ $win } %**.
plan-units-any = La IA elige cada unidad y su frente
plan-units-in-order = Empieza por { $units }; la IA elige los frentes y las demás unidades
plan-first = Tal como están las cosas, empezaría así: { $play }
plan-spare = Guarda tu { $unit } para el final, fuera de peligro
plan-spare-none = No proteger ninguna unidad
plan-spend-nothing = No gasta nada
plan-spend-tokens = Puede gastar recursos, pero no cartas
plan-spend-anything = Puede gastar recursos y cartas
button-spend-nothing = No gastar nada
button-spend-tokens = Gastar solo recursos
button-spend-anything = Gastar también cartas
plan-stop-never = Lucha hasta el final sin preguntar
plan-stop-loss = Se detiene y te pregunta si pierdes una unidad
plan-stop-last = Se detiene y te pregunta antes de la última unidad
plan-loot = Botín: { $prize }
menu-plan-units = Orden de las unidades: añadir la siguiente…
menu-plan-spare = Una unidad que proteger…
menu-plan-loot = Botín…
plan-sealed = 🔒 Tu plan está sellado y juega por ti. Nadie más lo sabe.
plan-stopped = ⏸️ Tu plan se detiene aquí, como pediste. Sigue a mano o vuelve a sellarlo en «Plan de batalla».
replies-ask = **Ahora juega el rival. Tu respuesta, según la unidad que saque:**
replies-explained = -# La respuesta se juega al instante y pone fin a tu turno. Si su objetivo ya ha caído, abre un frente nuevo.
reply-against = { $unit } → esa unidad
button-reply-so = Guardar las respuestas
button-change-replies = Cambiar las respuestas
standing-fights-defence = Batallas: defiéndeme cuando me ataquen
standing-fights-barbarians-defence = Batallas: defiéndeme y lucha por mí contra los bárbaros
order-no-tech = ⚠️ La última vez no pudiste investigar nada:
orders-held-card = ⏸️ Has robado una carta que podrías jugar ahora.
orders-held-tile = ⏸️ Ya se ha revelado la loseta, y a tu figura aún le queda movimiento.
owe-ahead = ▶️ **Una respuesta más,** para que luego nadie tenga que esperarte.
replies-loot = Si ganas: { $prize }
