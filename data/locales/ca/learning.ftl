# Learning the game: the guided first game, hints, suggested moves, and where a game turned.

button-learn = Aprèn a jugar
lobby-learn = No hi has jugat mai? Prem **Aprèn a jugar**: faràs una partida contra una IA fàcil i t'explicaré cada cosa quan toca.
no-not-alone = La partida guiada és per a una sola persona. Prem Comença: qui sigui nou rebrà els mateixos consells, en privat.

## Hints: two or three lines on a phone

hint-goal = **L'objectiu**: arribar abans que ningú a 15 monedes, al cim de la piràmide tecnològica o al final del marcador de cultura, o conquerir una capital rival. Tot surt de les teves ciutats.
hint-place_capital = Una ciutat viu de les vuit caselles que l'envolten, els afores. Amb la producció es construeix i amb el comerç s'investiga. La casella recomanada és una aposta segura.
hint-place_figure = Tens dues figures: un explorador, per fundar la segona ciutat, i un exèrcit, per explorar i lluitar. Posa'ls al costat de les llosetes cap per avall.
hint-start = A l'Inici del torn pots fundar una ciutat on tinguis l'explorador o canviar de govern. Prem **Fet** quan acabis.
hint-trade = El comerç de les teves ciutats s'ha sumat al que ja tenies. Ara pots proposar un tracte, o simplement prémer **Fet**.
hint-city = Cada ciutat fa una acció per ronda: **Construeix** gasta producció, **Arts** dona cultura i **Cull** dona un recurs. Guarda't { $first } de comerç per investigar al final de la ronda.
hint-production = La **producció** és de cada ciutat, i la que no es gasta en aquesta ronda es perd. El **comerç** s'acumula, i paga les tecnologies o completa la producció d'una ciutat.
hint-movement = Cada figura es mou fins a 2 caselles per ronda, mai en diagonal ni per l'aigua. Prem **Fet** quan acabis.
hint-exploring = Si una figura és al costat d'una lloseta cap per avall, prem **Explora** per girar-la: costa 1 punt de moviment. Així descobriràs terres on fundar una ciutat.
hint-huts = Un exèrcit que entra en una **cabana** s'endú un recurs de franc; amb la República, un explorador també. Un **poblat** dona més, però abans un exèrcit n'ha de derrotar els bàrbars.
hint-founding = Amb dues ciutats fas el doble d'accions. Porta l'explorador a 3 caselles o més de qualsevol ciutat, amb les vuit veïnes revelades i sense cabanes ni poblats. La fundaràs a la ronda següent.
hint-sending = Un explorador envia cada ronda el que dona la seva casella a la capital, o a la ciutat que triïs. Allunya'l dels exèrcits enemics: si està sol, mor sense batalla.
hint-blockade = Una figura enemiga als afores d'una ciutat **bloqueja** aquella casella: la ciutat no en treu res. Les teves figures també ho poden fer a un rival.
hint-research = Pots aprendre una tecnologia per ronda: per al nivell I calen { $first } de comerç. Gastes tot el que tens, menys 1 per moneda: estalviar només serveix per arribar a un nivell més alt.
hint-battle = Cada bàndol juga les unitats d'una en una, en un front nou o contra una unitat enemiga. Guanya qui suma més força al final; si hi ha empat, el defensor.
hint-respond = Pots aturar la jugada d'un rival, i la partida t'espera. La taula veu qui podria respondre, però no sap què tens.
hint-culture = Tens prou cultura per fer un pas al **marcador de cultura**. Cada pas dona una carta o un gran personatge, i l'últim et fa guanyar la partida.
hint-ability = Un **recurs** paga l'habilitat d'una tecnologia, un cop per torn i a la fase que indica. Els espies i l'urani també són recursos, per a tecnologies menys corrents.
hint-government = Has desbloquejat un **govern**. Ara el pots adoptar de franc; si esperes, et costarà una ronda d'Anarquia.
hint-orders = No cal que esperis el torn: el que triïs aquí es desa com a ordres, que es jugaran quan et toqui. Si alguna deixa de ser possible, et preguntaré què vols fer.
hint-round = Cada ronda té cinc fases: Inici del torn, Comerç, Gestió de la ciutat, Moviment i Investigació. Em salto aquelles en què no tens res a decidir.
hint-units = Un exèrcit lluita amb 3 de les teves **unitats**, robades a l'atzar. La infanteria té avantatge sobre la tropa muntada; la muntada, sobre l'artilleria, i l'artilleria, sobre la infanteria.
hint-coins = Les **monedes** no es gasten mai, i amb 15 guanyes la partida. Cadascuna et deixa conservar 1 de comerç quan investigues. En donen algunes caselles, edificis i tecnologies.
hint-wonders = Et pots permetre una **meravella**. Cadascuna és única i dona cultura i una habilitat permanent. N'hi cap una per ciutat.
hint-wounds = Una unitat causa tantes ferides com força té, i es perd per sempre quan en rep tantes com força té. La **bonificació** (casernes, generals, ciutat defensada) se suma al total.
hint-pyramid = Les tecnologies formen una **piràmide**: cada una de nivell II ({ $second } de comerç) en necessita dues de nivell I a sota, i així amunt. Amb files de 5, 4, 3 i 2 arribes al Vol espacial, i guanyes.
hint-cards = Tens una **carta de cultura**. A **Mà** veuràs què fa i en quina fase; quan la puguis jugar, te l'oferiré.
hint-sheet = La civilització, el govern i cada tecnologia et donen algun avantatge. Ho tens tot a **Més**, dins **El meu full**.
only-done-left = En aquesta fase ja no pots fer res més: prem **Fet**.
nearest-site =
    El lloc més proper per a la segona ciutat és { $square }, a { $steps ->
        [one] un pas
       *[other] { $steps } passos
    }.
no-site-yet = Encara no hi ha lloc per a la segona ciutat: explora, i pren cabanes i poblats amb un exèrcit.
button-hints-again = Repeteix els consells
hints-seen = -# Els consells que ja has vist no es tornen a mostrar. A **Més** hi ha un botó per repetir-los.
button-rule-goal = Com es guanya
button-rule-battle = Les batalles
button-rule-respond = Les interrupcions
button-rule-place_capital = La capital
button-rule-place_figure = Les figures
button-rule-city = Accions de ciutat
button-rule-round = La ronda
button-rule-start = L'Inici del torn
button-rule-trade = El comerç
button-rule-movement = El moviment
button-rule-research = La investigació
button-rule-blockade = Els bloquejos
button-rule-exploring = L'exploració
button-rule-huts = Cabanes i poblats
button-rule-units = Les unitats
button-rule-founding = Fundar ciutats
button-rule-production = La producció
button-rule-sending = Els exploradors
button-rule-culture = El marcador de cultura
button-rule-coins = Les monedes
button-rule-ability = Les habilitats
button-rule-government = Els governs
button-rule-wonders = Les meravelles
button-rule-orders = Les ordres
button-rule-wounds = Les ferides
button-rule-pyramid = La piràmide
button-rule-cards = Les cartes de cultura
button-rule-sheet = Les civilitzacions
button-hints-off = Amaga els consells
button-hints-on = Mostra els consells
hints-off = -# Els consells estan desactivats. Els pots tornar a activar a **Més**.
hints-on = -# Els consells estan activats. Cadascun es mostra un sol cop.

## Suggested moves

button-suggestions-on = Permet suggeriments
button-suggestions-off = Sense suggeriments
suggestions-on = Tots els jugadors em podran demanar que els suggereixi una jugada. Un cop començada la partida, no es pot canviar.
suggestions-off = Ningú no em podrà demanar que li suggereixi una jugada. Els plans de batalla se suggereixen igualment.
name-variant-suggestions = es permeten les jugades suggerides
button-suggest = Suggereix una jugada
button-do-it = Fes-ho
suggestion = 💡 **{ $action }**
no-suggestions = Aquesta partida es juga sense jugades suggerides.
no-nothing-to-suggest = -# Ara no tens cap jugada per fer.

why-changes = Amb això, { $changes }.
why-piece = Amb { A($items) } a { $square }, { $changes }.
why-pieces = Amb { A($items) }, { $changes }.
why-piece-only = Obtens { A($items) }.
shift-coins = les teves monedes passen de { $before } a { $after }
shift-track = avances de la casella { $before } a la casella { $after } del marcador de cultura
shift-production = la producció d'aquesta ciutat passa de { $before } a { $after }
shift-arts = la cultura de les arts d'aquesta ciutat passa de { $before } a { $after }
shift-income = el comerç que cobres cada ronda passa de { $before } a { $after }
shift-combat = la teva bonificació de combat passa de { $before } a { $after }
shift-units = les teves unitats de batalla passen de { $before } a { $after }
shift-armies = els teus exèrcits passen de { $before } a { $after }
shift-scouts = els teus exploradors passen de { $before } a { $after }
shift-culture = la teva cultura passa de { $before } a { $after }
shift-trade = el teu comerç passa de { $before } a { $after }
why-city = Una ciutat a { $square } tindrà { $icons } als afores.
why-reserve = El gran personatge queda a la reserva, i el podràs col·locar en un altre Inici del torn.
why-explore = Gires la lloseta de { $square } i en veus el terreny, les cabanes i els poblats.
why-tech = Amb { THE($tech) } tens { $count } tecnologies, de les { $goal } que calen per guanyar.
why-tech-only = Aprens { THE($tech) }, que té efecte de seguida, tot i que la piràmide ja en té prou d'aquest nivell per guanyar.
why-coin-discarded = Qui ha perdut es queda amb una moneda menys, i així és més lluny de guanyar.
why-government = Deixes { THE($earlier) } i passes a { THE($government) }.
why-resource =
    Obtens { A($resource) }, { COUNT($techs) ->
        [0] que pots guardar per a l'habilitat d'una tecnologia o intercanviar
       *[other] que serveix per pagar l'habilitat de { THE($techs) }
    }.
why-effect = Fa efecte de seguida, si cap rival no ho cancel·la.
why-hut = Prens la cabana de { $square } i t'endús un recurs.
why-village = Lluites contra els bàrbars de { $square }. Si guanyes, t'endús la recompensa del poblat; si perds, et quedes sense aquestes figures.
why-attack = Ataques { THE($other) } a { $square }. Qui perd es queda sense les figures que hi té, i qui guanya s'endú un botí.
why-attack-city = Ataques la ciutat de { THE($other) } a { $square }. Si guanyes, queda destruïda i t'endús un botí.
why-attack-capital = Ataques la capital de { THE($other) } a { $square }. Si guanyes la batalla, guanyes la partida.
why-settle = A { $square } podràs fundar una ciutat al pròxim Inici del torn, amb { $icons } als afores.
why-blockade = Bloqueges la casella { $square }, i la ciutat de { THE($other) } no en treu res.
why-beside-tile = A { $square }, { THE($items) } { AGREE($items, "queda", "queden") } al costat d'una lloseta cap per avall, que es pot explorar.
why-gather = Des de { $square }, l'explorador envia cada ronda { $icons } a una ciutat teva.
why-nearer =
    Amb això, { THE($items) } { AGREE($items, "queda", "queden") } a { $after ->
        [one] 1 pas
       *[other] { $after } passos
    } { $goal } (abans, a { $before }).
goal-hut = de la cabana de { $square }
goal-village = del poblat de { $square }
goal-tile = de la lloseta cap per avall de { $square }
goal-site = de { $square }, on es pot fundar una ciutat
goal-capital = de la capital rival de { $square }
why-guard = A { $square }, { THE($items) } { AGREE($items, "protegeix", "protegeixen") } els afores de la teva ciutat.
why-stand = Amb això, { THE($items) } { AGREE($items, "queda", "queden") } a { $square }.
why-unit =
    { $opens ->
        [0] Després d'aquest atac
       *[other] Amb aquest front nou
    }, sumes { $own } contra { $theirs }.
why-done = Acabes { THE($phase) }, i després ve { THE($next) }.
why-done-battle = Acabes el teu torn de batalla.
why-done-research = Et guardes el comerç, { $trade } en total, per aspirar a una tecnologia més cara a la ronda vinent.
why-plain-send = D'ara endavant, la casella de l'explorador compta per a aquella ciutat.
why-plain-arts = La ciutat et dona cultura.
why-plain-culture = Avances una casella al marcador de cultura.
why-plain-harvest = Agafes un recurs del mercat.
why-plain-take_resource = Decideixes quin recurs agafes.
why-plain-research = Decideixes què investigues en aquesta ronda.
why-plain-learn_tech = Decideixes quina tecnologia aprens.
why-plain-government = Conserves el govern.
why-plain-adopt = Conserves el govern.
why-plain-sacrifice = Sacrifiques la figura i aprens una tecnologia del propietari de la ciutat.
why-plain-pass = La jugada tira endavant, i et guardes la resposta per a una altra ocasió.
why-plain-wave = Les altres jugades d'aquesta fase tiren endavant, i et guardes la resposta.
why-plain-consent = La teva resposta decideix si la carta fa efecte.
why-plain-choose_civ = Jugaràs tota la partida amb aquesta civilització.
why-plain-place_figure = La figura comença allà, i la podràs moure a la primera fase de Moviment.
why-plain-displace = La figura deixa lloc a la ciutat nova, i encara es pot moure en aquesta ronda.
why-plain-discard = Perds aquesta carta, i la mà torna a ser dins el límit.
why-plain-arm_barbarians = Els bàrbars roben una unitat d'aquest tipus.
why-plain-save_unit = La unitat que recuperis torna a les teves forces permanents.
why-plain-loot = El que t'endús passa a ser teu, i qui ha perdut se'n queda sense.
why-plain-accept = L'intercanvi es farà a la fase de Comerç.
why-plain-decline = L'oferta queda sense efecte, i no dones res.
why-plain-withdraw = La teva oferta queda sense efecte, i no dones res.
why-plain-offer = No s'intercanvia res si no t'accepten l'oferta.

## After the game. $own and $theirs read like "monedes 6/15".

button-review = Els moments decisius
turning-point = **Ronda { $round }**: { $what }
turning-city = { THE($seat) } { AGREE($seat, "funda", "funden") } la segona ciutat, a { $city }, i així { AGREE($seat, "fa", "fan") } dues accions de ciutat per ronda.
turning-lead = { THE($seat) } { AGREE($seat, "passa", "passen") } definitivament al davant de { THE($other) }: { $own } contra { $theirs }.
turning-culture = { THE($seat) } { AGREE($seat, "fa", "fan") } la seva millor ronda: de la casella { $before } del marcador de cultura a la casella { $after }.
turning-tech = { THE($seat) } { AGREE($seat, "fa", "fan") } la seva millor ronda: de { $before } a { $after } tecnologies.
turning-economic = { THE($seat) } { AGREE($seat, "fa", "fan") } la seva millor ronda: de { $before } a { $after } monedes.
