# Deciding ahead: visits, early answers, battle plans and replies.

# The ways to play, in the lobby

menu-way-to-play = Com jugareu?
way-to-play-visits = Unes quantes visites al dia
way-to-play-about-visits = Tothom decideix alhora, amb dos dies per fase. Una partida dura unes setmanes.
way-to-play-live = En directe, aquest vespre
way-to-play-about-live = Tothom decideix alhora, amb 15 minuts per fase.
way-to-play-printed = D'un en un, com diu el reglament
way-to-play-about-printed = Cadascú espera l'anterior, amb dos dies per torn. Una partida dura mesos.

# A visit

next-needed = ✅ **De moment, ja està.** Si no hi ha cap imprevist, et tornarà a tocar a { THE($phase) } de la ronda { $round }.
next-needed-battle = ✅ **De moment, ja està.** Et tornarà a tocar en aquesta batalla.
button-wait = Espera el meu torn
button-replan = Descarta les ordres
ordered-for-research = 🗓️ **Ordre per a aquesta ronda:** { $action }
planning-past-battle = Hi ha una batalla en curs. El que ordenis aquí es jugarà després, sense comptar amb les figures que ataquen.
order-threatened = Ara hi ha un exèrcit de { THE($other) } a { $square }, a un sol moviment de la teva figura de { $origin } o de la ciutat que protegeix. Si continues, la mouràs igualment.
order-skipped = ↪️ S'ha omès l'ordre «{ $action }», tal com havies demanat:
order-second-choice = ↪️ La teva segona opció ha substituït l'ordre «{ $action }»:

# Questions that come with an order

early-order = 🗓️ Ordre donada: **{ $action }**
early-ask-fallback = **I si ja no és possible quan li arribi el torn?**
early-ask-moves = **Hi ha jugadors que mouen abans que tu. I si algun dels teus moviments ja no és possible?**
early-ask-tech = **Quina és la teva segona opció,** per si aquesta ja no és possible a la fase d'Investigació?
early-ask-tile = **Quan es reveli la lloseta, encara et quedarà moviment. Què en vols fer?** Entrar-hi no comença cap batalla, i el pas s'omet si la casella és d'aigua o està ocupada.
early-ask-card = **Robaràs una carta de cultura. I si la poguessis jugar de seguida?** Si continues, te la guardes per a més endavant.
early-ask-village = **Qui juga les teves unitats contra el poblat?** Es roben quan comença la batalla.
early-ask-loot = **Si guanyes, quin botí vols?** Si el rival no en té, t'enduràs el millor que hi hagi.
early-ask-discard = **Et sobrarà una carta de cultura. Quina descartes?**
early-ask-place_person = **Obtindràs un gran personatge, que es robarà en aquell moment. On el col·loques?**
early-ask-take_resource = **Obtindràs un recurs del mercat. Quin agafes?**
early-ask-displace = **Una figura haurà de deixar la casella de la ciutat nova. On va?**
early-ask-other = **Després caldrà prendre una altra decisió. Què tries?**
early-skip = Omet-ho i continua
early-go-on = Continua amb les ordres
early-step = Entra a { $square }
early-judgement = La IA, tan bé com sàpiga
early-loot-best = El millor que hi hagi
early-loot-ask = Pregunta-m'ho quan hagi guanyat
early-then = Pregunta-m'ho llavors
early-when-seen = Pregunta-m'ho quan ho hagi vist
menu-early-other = Una altra cosa…
button-answers = Pla B i interrupcions
answers-about = Tria una ordre per indicar què cal fer si ja no es pot jugar, o canvia quan es fan servir les teves interrupcions.
answers-none = No tens cap ordre que admeti un pla B, ni res amb què interrompre.
menu-fallback = Prepara un pla B per a…

# Interrupts answered ahead

interrupt-ask = **Amb { THE($item) } pots interrompre un rival. Quan ho vols fer?**
interrupt-explained = -# La primera opció interromp per tu i deixa passar tota la resta, i així ningú no s'ha d'esperar. Ho pots canviar a «Més».
interrupt-use-wonder = Cancel·la una meravella
interrupt-use-aimed = Cancel·la el que vagi contra mi
interrupt-use-attack = Fes-ho servir si m'ataquen
interrupt-rule-matters = Pregunta-m'ho si és important
interrupt-rule-ask = Pregunta-m'ho cada vegada
interrupt-rule-keep = No interrompis mai amb això

# Battle plans

button-battle-plan = Pla de batalla
button-seal = Confirma el pla
button-by-hand = Juga-la tu
button-change-plan = Canvia el pla
button-plan-past-battle = Altres ordres
plan-odds = 🎲 Probabilitat de guanyar: al voltant del **{ $win } %**.
plan-units-any = La IA tria cada unitat i el seu front
plan-units-in-order = Juga primer aquestes unitats: { $units }; la IA tria els fronts i la resta d'unitats
plan-first = Ara mateix començaria així: { $play }
plan-spare = Guarda la unitat «{ $unit }» per al final, fora de perill
plan-spare-none = No protegeixis cap unitat
plan-spend-nothing = No gasta res
plan-spend-tokens = Pot gastar recursos, però no cartes
plan-spend-anything = Pot gastar recursos i cartes
button-spend-nothing = No gastis res
button-spend-tokens = Gasta només recursos
button-spend-anything = Gasta també cartes
plan-stop-never = Lluita fins al final sense preguntar
plan-stop-loss = S'atura i et pregunta si perds una unitat
plan-stop-last = S'atura i et pregunta abans de l'última unitat
plan-loot = Botí: { $prize }
menu-plan-units = Ordre de les unitats: afegeix la següent…
menu-plan-spare = La unitat que vols protegir…
menu-plan-loot = Botí…
plan-sealed = 🔒 El teu pla està confirmat i juga per tu. No ho sap ningú més.
plan-stopped = ⏸️ El teu pla s'atura aquí, tal com havies demanat. Continua tu la batalla, o torna a confirmar el pla a «Pla de batalla».
replies-ask = **Ara juga el rival. Què respons si la seva unitat és…**
replies-explained = -# La resposta es juga a l'instant i acaba el teu torn. Si l'objectiu ha caigut, obre un front nou.
reply-against = { $unit } → aquella unitat
button-reply-so = Desa les respostes
button-change-replies = Canvia les respostes
standing-fights-defence = Batalles: defensa'm quan m'ataquin
standing-fights-barbarians-defence = Batalles: defensa'm i lluita contra els bàrbars
order-no-tech = ⚠️ L'última vegada no vas poder investigar res:
orders-held-card = ⏸️ Has robat una carta que podries jugar ara.
orders-held-tile = ⏸️ La lloseta ja s'ha revelat, i a la teva figura encara li queda moviment.
owe-ahead = ▶️ **Una resposta més,** perquè després ningú no t'hagi d'esperar.
replies-loot = Si guanyes: { $prize }
