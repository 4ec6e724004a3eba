# /help, and the hints that a person sees until they have been through each step once.

hint-place_capital = Una ciutat viu de les vuit caselles que l'envolten, els afores. Amb la producció es construeix i amb el comerç s'investiga. La casella recomanada és una aposta segura.
hint-place_figure = L'explorador funda la teva segona ciutat i l'exèrcit pren cabanes. Posa'ls al costat que dona a les llosetes cap per avall.
hint-start = Aquí fundes una ciutat on tinguis un explorador, o canvies de govern. Prem Fet quan acabis.
hint-trade = Ja has cobrat el comerç. Pots fer tractes abans que actuïn les ciutats.
hint-city = Cada ciutat fa una acció: Construeix, Arts (dona cultura) o Cull (dona un recurs). La producció no es guarda mai. Una unitat o un edifici són un bon començament.
hint-movement = Cada figura es mou fins a 2 caselles, mai en diagonal. Posa't al costat d'una lloseta cap per avall i prem Explora. Només els exèrcits prenen cabanes i ataquen poblats.
hint-research = El llindar del nivell I és 6 de comerç, i investigar gasta tot el que tinguis tret d'1 per cada moneda. Tothom tria en secret.
hint-battle = Juga les unitats d'una en una, en un front nou o contra una unitat enemiga. Guanya qui sumi més entre força supervivent i bonificació de combat. La unitat triomfant colpeja primer: la infanteria triomfa sobre la tropa muntada; aquesta, sobre l'artilleria, i l'artilleria, sobre la infanteria.
hint-respond = La taula veu que la partida s'ha aturat i qui podria respondre, però no què tens.

help-start-title = Començar una partida
help-start =
    Dirigeixo partides de *Civilization: el joc de tauler*. Em sé les regles perquè no te les hagis de saber tu: només ofereixo jugades legals i, si en rebutjo una, et dic per què.
    1. `/game new` obre una sala en aquest canal. Els amics premen **M'hi apunto**, o hi afegeixes jugadors de la IA.
    2. Prem **Comença**.
    3. Quan et toqui, t'aviso. Prem **Juga**: una consola privada et mostra què pots fer.
    Primer col·loques la capital, un exèrcit i un explorador. Després comença la ronda 1.
    Si tens el Discord en castellà, les comandes hi surten en castellà (`/partida nueva`): les tens a la pàgina Comandes.
help-round-title = Una ronda
help-round =
    Tothom acaba una fase abans que comenci la següent.
    1. **Inici del Torn**: fundes ciutats i canvies de govern.
    2. **Fase de Comerç**: el comerç de les teves ciutats se suma al teu dial de comerç; pots fer tractes.
    3. **Gestió de la ciutat**: cada ciutat fa una acció.
    4. **Moviment**: mous, explores i combats.
    5. **Investigació**: gastes el comerç en una tecnologia.
    Em salto les fases en què no tens res a fer, així que el primer que jugues sol ser la gestió de la ciutat.
help-cities-title = Ciutats
help-cities =
    Una ciutat aprofita les vuit caselles que l'envolten, els afores. Cada torn fa una d'aquestes coses:
    - **Construeix** una figura, una unitat, un edifici o una meravella amb la seva producció. La que sobra es perd; pots accelerar la producció i guanyar-ne 1 més per cada 3 de comerç.
    - **Arts**: guanya cultura, que et fa avançar al marcador de cultura i et dona cartes i grans personatges.
    - **Cull** un recurs, que serveix per pagar les habilitats de les tecnologies.
    Funda aviat una segona ciutat: porta l'explorador a una casella de terra a 3 o més de qualsevol altre centre de ciutat, amb les vuit veïnes revelades i sense cabanes, poblats ni enemics al costat. Funda-la al teu proper Inici del Torn.
help-moving-title = Moure i combatre
help-moving =
    Al principi les figures es mouen 2 caselles, mai en diagonal ni per l'aigua. Al costat d'una lloseta cap per avall, explorar-la costa 1 punt.
    L'exèrcit que entra en una **cabana** s'endú un recurs. El que entra en un **poblat** ha de vèncer els bàrbars per endur-se'n un de millor. Els exploradors no poden entrar ni a l'una ni a l'altre.
    Els exèrcits només marquen la posició: les batalles es juguen amb les teves **cartes d'unitat**. La mà de batalla són 3 cartes a l'atzar, i 2 més per cada exèrcit addicional. Abans que ataquis et mostro les probabilitats.
help-winning-title = Guanyar
help-winning =
    Guanya a l'acte qui aconsegueixi primer una d'aquestes victòries:
    - **Cultural**: arribar al final del marcador de cultura.
    - **Tecnològica**: investigar Vol espacial, al cim d'una piràmide de 15 tecnologies.
    - **Econòmica**: tenir 15 monedes.
    - **Militar**: conquerir la capital d'un altre jugador.
    La classificació que hi ha sota cada tauler mostra quant li falta a cadascú.
help-waiting-title = Jugar al llarg de dies
help-waiting =
    - Una ronda són dues visites: una per a les ciutats, i una per als moviments i la recerca. Tothom decideix alhora, i les ordres es juguen en ordre de torn. La consola et guia fins que diu que ja està; el botó blau sempre és una resposta assenyada.
    - En una batalla, segella un pla i lluitarà per tu, o juga a mà.
    - **Planifica**, a `/turn`, va més enllà. `/orders` mostra les teves ordres i en fixa de permanents, com ara «defensa per mi».
    - `/undo` desfà la teva acció, mentre no s'hagi vist res d'ocult ni hagi actuat cap altre jugador.
    - Si et passa un termini, una IA prudent juga aquella fase per tu. Per a absències més llargues tens `/game holiday` i `/game pause`.
    - `/reminders` fixa les teves hores de silenci; `/games` mostra les teves partides.
help-commands-title = Comandes
help-commands =
    Cada canal o fil acull una partida. Només hi actuen els seus jugadors, cadascú pel seu seient, i tothom pot mirar. Discord no té comandes en català: entre parèntesis, el nom que veuràs si el tens en castellà.
    - **Jugar**: `/turn` (turno) ho fa tot. O escriu `/city` (ciudad), `/scout` (explorador), `/government` (gobierno), `/trade` (comercio), `/culture` (cultura), `/move` (mover), `/explore` (explorar), `/battle` (batalla), `/research` (investigar), `/card` (carta), `/ability` (habilidad), `/choose` (elegir) i `/done` (listo).
    - **Mirar**: `/board` (tablero), `/hand` (mano), `/sheet` (hoja), `/market` (mercado), `/techs` (tecnologías), `/legend` (leyenda), `/log` (historial), `/odds` (probabilidad).
    - **Preguntar**: `/rules` (reglas) per a qualsevol regla, `/explain` (explicar) per als números d'aquesta partida.
    - **Portar la taula**: `/game` (partida), `/orders` (órdenes), `/undo` (deshacer), `/language` (idioma), `/games` (partidas), `/reminders` (recordatorios).
    Una casella és una columna i una fila: C7. Cada botó serveix un cop; si ha caducat, et mostro la situació actual.
