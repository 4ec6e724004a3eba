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

next-needed = ✅ **Per ara ja està.** Si no passa res, et tornarà a tocar a «{ $phase }», a la ronda { $round }.
next-needed-battle = ✅ **Per ara ja està.** Et tornarà a tocar en aquesta batalla.
button-wait = Espera el meu torn
button-replan = Descarta les ordres
ordered-for-research = 🗓️ **Ordre per a aquesta ronda:** { $action }
planning-past-battle = Hi ha una batalla en curs. El que ordenis aquí es jugarà després, sense comptar amb les figures que ataquen.
order-threatened = Ara hi ha un exèrcit de { $other } a { $square }, a un moviment de la teva figura de { $origin } o de la ciutat que protegeix. Si continues, la mouràs igualment.
order-skipped = ↪️ S'ha saltat l'ordre «{ $action }», tal com vas demanar:
order-second-choice = ↪️ La teva segona opció ha substituït l'ordre «{ $action }»:

# Questions that come with an order

early-order = 🗓️ Ordre donada: **{ $action }**
early-ask-fallback = **I si ja no és possible quan li arribi el torn?**
early-ask-moves = **Altres mouen abans que tu. I si un dels teus moviments ja no és possible?**
early-ask-tech = **Quina és la teva segona opció,** per si aquesta ja no és possible quan arribi la Investigació?
early-ask-tile = **Quan es giri la lloseta encara et quedarà moviment. Què en fas?** Entrar-hi no comença cap combat, i no es fa si la casella és d'aigua o està ocupada.
early-ask-card = **Robaràs una carta de cultura. I si la poguessis jugar de seguida?** Si continues, te la guardes per a més endavant.
early-ask-village = **Qui juga les teves unitats contra el poblat?** Es roben quan comença la batalla.
early-ask-loot = **Si guanyes, quin botí vols?** Si no en té, t'enduràs el millor que hi hagi.
early-ask-discard = **Tindràs una carta de cultura de més. Quina descartes?**
early-ask-place_person = **Obtindràs un gran personatge, que es robarà llavors. On el poses?**
early-ask-take_resource = **Obtindràs un recurs del mercat. Quin agafes?**
early-ask-displace = **Una figura haurà de deixar la casella de la ciutat nova. On va?**
early-ask-other = **Això porta a una altra tria. Què respons?**
early-skip = Salta-ho i continua
early-go-on = Continua amb les ordres
early-step = Entra a { $square }
early-judgement = La IA, tan bé com sàpiga
early-loot-best = El millor que hi hagi
early-loot-ask = Pregunta-m'ho quan hagi guanyat
early-then = Pregunta-m'ho llavors
early-when-seen = Pregunta-m'ho quan ho hagi vist
menu-early-other = Una altra cosa…
button-answers = Pla B i interrupcions
answers-about = Tria una ordre per dir què passa si ja no es pot jugar, o canvia quan es fa servir una interrupció teva.
answers-none = No tens cap ordre a la qual donar una alternativa, ni res amb què interrompre.
menu-fallback = Dona una alternativa a…

# Interrupts answered ahead

interrupt-ask = **Amb { $item } pots interrompre un rival. Quan?**
interrupt-explained = -# La primera opció ho fa servir per tu i deixa passar la resta, i així ningú no s'espera. Ho pots canviar a «Més».
interrupt-use-wonder = Cancel·la una meravella
interrupt-use-aimed = Cancel·la el que vagi contra mi
interrupt-use-attack = Fes-ho servir si m'ataquen
interrupt-rule-matters = Pregunta-m'ho quan importi
interrupt-rule-ask = Pregunta-m'ho cada vegada
interrupt-rule-keep = No interrompis mai amb això

# Battle plans

button-battle-plan = Pla de batalla
button-seal = Segella aquest pla
button-by-hand = Juga a mà
button-change-plan = Canvia el pla
button-plan-past-battle = Altres ordres
plan-odds = 🎲 Probabilitat de guanyar: cap al **{ $win } %**.
plan-units-any = La IA tria cada unitat i el seu front
plan-units-in-order = Primer juga { $units }; la IA tria els fronts i qualsevol altra unitat
plan-first = Tal com estan les coses, començaria amb: { $play }
plan-spare = Guarda { $unit } per al final, fora de perill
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
menu-plan-spare = Una unitat per protegir…
menu-plan-loot = Botí…
plan-sealed = 🔒 El teu pla està segellat i juga per tu. No ho sap ningú més.
plan-stopped = ⏸️ El teu pla s'atura aquí, tal com vas demanar. Continua a mà, o torna'l a segellar a «Pla de batalla».
replies-ask = **Ara juga el rival. La teva resposta, si la seva unitat és:**
replies-explained = -# La resposta es juga a l'instant i acaba el teu torn. Si l'objectiu ha caigut, obre un front nou.
reply-against = { $unit } → aquella unitat
button-reply-so = Desa les respostes
button-change-replies = Canvia les respostes
standing-fights-defence = Batalles: defensa'm quan m'ataquin
standing-fights-barbarians-defence = Batalles: defensa'm, i lluita contra els bàrbars
order-no-tech = ⚠️ L'última vegada no vas poder investigar res:
orders-held-card = ⏸️ Has robat una carta que podries jugar ara.
orders-held-tile = ⏸️ La lloseta ja és descoberta, i a la teva figura li queda moviment.
owe-ahead = ▶️ **Una resposta més,** perquè després ningú no t'hagi d'esperar.
replies-loot = Si guanyes: { $prize }
