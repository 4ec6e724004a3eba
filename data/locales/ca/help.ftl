# /help.

help-start-title = Com es comença
help-start =
    Dirigeixo partides de *Civilization: el joc de tauler*. Conec les regles: no cal que te les sàpigues. Només ofereixo jugades vàlides i, si en rebutjo una, et dic per què.
    1. `/game new` obre una sala en aquest canal. Els amics premen **M'hi apunto**, o bé tu hi afegeixes alguna IA.
    2. Prem **Comença**.
    3. Quan et toqui, t'avisaré. Prem **Juga**: una consola privada et mostrarà què pots fer.
    Primer col·loques la capital, un exèrcit i un explorador. Després comença la ronda 1.
    Si tens el Discord en castellà, les comandes hi surten en castellà (`/partida nueva`): les tens a la pàgina Comandes.
help-round-title = Una ronda
help-round =
    Tothom acaba una fase abans que comenci la següent.
    1. **Inici del torn**: fundes ciutats i canvies de govern.
    2. **Comerç**: el comerç de les teves ciutats se suma al teu dial, i pots fer tractes.
    3. **Gestió de la ciutat**: cada ciutat fa una acció.
    4. **Moviment**: mous, explores i lluites.
    5. **Investigació**: gastes el comerç en una tecnologia.
    Em salto les fases en què no tens res a fer, de manera que la primera que jugues sol ser la de Gestió de la ciutat.
help-cities-title = Ciutats
help-cities =
    Una ciutat aprofita les vuit caselles que l'envolten, els afores. A cada torn fa una d'aquestes coses:
    - **Construeix** una figura, una unitat, un edifici o una meravella amb la seva producció. La que sobra es perd; si en falta, la pots accelerar: n'obtens 1 més per cada 3 de comerç.
    - **Arts**: guanya cultura, que et fa avançar al marcador de cultura i et dona cartes i grans personatges.
    - **Cull** un recurs, que serveix per pagar les habilitats de les tecnologies.
    Funda aviat una segona ciutat: porta l'explorador a una casella de terra que sigui almenys a 3 caselles de qualsevol altra ciutat, amb les vuit del voltant revelades i sense cabanes, poblats ni enemics al costat. Funda-la al teu pròxim Inici del torn.
help-moving-title = Moviment i batalles
help-moving =
    Al principi les figures es mouen 2 caselles, mai en diagonal ni per l'aigua. Si són al costat d'una lloseta cap per avall, explorar-la costa 1 punt de moviment.
    L'exèrcit que entra en una **cabana** s'endú un recurs. El que entra en un **poblat** ha de vèncer els bàrbars per endur-se'n un de millor. Els exploradors no poden entrar ni a l'una ni a l'altre.
    Els exèrcits només marquen la posició: les batalles es juguen amb les teves **cartes d'unitat**. En robes 3 a l'atzar, i 2 més per cada exèrcit addicional. Abans que ataquis et mostro la probabilitat de guanyar.
help-winning-title = Com es guanya
help-winning =
    Guanya a l'acte qui aconsegueixi primer una d'aquestes victòries:
    - **Cultural**: arribar al final del marcador de cultura.
    - **Tecnològica**: investigar el Vol espacial, al cim d'una piràmide de 15 tecnologies.
    - **Econòmica**: tenir 15 monedes.
    - **Militar**: conquerir la capital d'un altre jugador.
    La classificació que hi ha sota cada tauler mostra quant li falta a cadascú.
help-waiting-title = Partides de molts dies
help-waiting =
    - Cada ronda es juga en dues visites: una per a les ciutats i una altra per al moviment i la investigació. Tothom decideix alhora, i les ordres es juguen per ordre de torn. La consola et guia fins que diu que ja està; el botó blau sempre és una resposta assenyada.
    - En una batalla, confirma un pla perquè lluiti per tu, o juga-la tu.
    - **Planifica**, a `/turn`, va més enllà. `/orders` mostra les teves ordres i en fixa de permanents, com ara «defensa'm quan m'ataquin».
    - `/undo` desfà la teva acció, mentre no s'hagi vist res d'ocult ni hagi actuat cap altre jugador.
    - Si se t'acaba el termini, una IA prudent juga aquella fase per tu. Per a absències més llargues tens `/game holiday` i `/game pause`.
    - `/reminders` fixa les teves hores de silenci; `/games` mostra les teves partides.
help-commands-title = Comandes
help-commands =
    Cada canal o fil acull una partida. Només hi actuen els seus jugadors, cadascú des del seu seient, però tothom pot mirar. Discord no té comandes en català: entre parèntesis, el nom que veuràs si el tens en castellà.
    - **Jugar**: `/turn` (turno) ho fa tot. O escriu `/city` (ciudad), `/scout` (explorador), `/government` (gobierno), `/trade` (comercio), `/culture` (cultura), `/move` (mover), `/explore` (explorar), `/battle` (batalla), `/research` (investigar), `/card` (carta), `/ability` (habilidad), `/choose` (elegir) i `/done` (listo).
    - **Mirar**: `/board` (tablero), `/hand` (mano), `/sheet` (hoja), `/market` (mercado), `/techs` (tecnologías), `/legend` (leyenda), `/log` (historial), `/odds` (probabilidad).
    - **Preguntar**: `/rules` (reglas) per a qualsevol regla, `/explain` (explicar) per a les xifres d'aquesta partida.
    - **Abans i després**: `/games` (partidas) busca taula, `/notes` (notas) desa els teus plans, `/replay` (repetición) repassa una partida i `/stats` (estadísticas) té els resultats.
    - **Portar la taula**: `/game` (partida), `/orders` (órdenes), `/undo` (deshacer), `/language` (idioma), `/games` (partidas), `/reminders` (recordatorios).
    Les caselles s'indiquen amb la columna i la fila: C7. Cada botó serveix un sol cop; si ha caducat, et mostro la situació actual.
