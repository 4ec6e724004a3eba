# Faults, limits, exports and privacy.

command-game-export = Baixa l'última partida acabada d'aquest canal
command-privacy = Consulta quines dades teves es desen, o esborra-les

apology-storage = Ho sento, ara mateix no puc desar, i per tant no s'ha fet res. Torna-ho a provar més tard. Si continua passant, dona aquesta referència a qui administra el bot: `{ $reference }`
no-restarting = M'estic reiniciant, i per tant no s'ha fet res. Torna-ho a provar d'aquí a un minut.
no-too-fast =
    Has superat el límit de { $most } { $most ->
        [one] comanda o clic
       *[other] comandes o clics
    } per minut, i per tant no s'ha fet res. Espera un moment.
no-game-damaged = No puc llegir la partida d'aquest canal (la número { $number }). Qui administra el bot la pot recuperar d'una còpia de seguretat. Per deixar lliure el canal, fes servir `/game end`.
no-finished-game = En aquest canal encara no s'ha acabat cap partida.
game-set-aside = La partida malmesa queda apartada, i ja se'n pot començar una altra en aquest canal.
game-exported = Aquí tens la partida tal com l'has vista: l'historial, per llegir-lo, i les dades, amb tots els taulers.
game-restored = La partida s'ha recuperat d'una còpia de seguretat. S'han perdut les jugades posteriors a aquesta còpia, si n'hi havia.
log-unreadable = Aquí hi ha una part de l'historial que no es pot llegir.
posts-dropped = Algunes novetats anteriors no s'han pogut publicar. Les tens totes a `/log`.

privacy =
    {"**"}Què deso**
    - De cada seient que ocupes: el teu identificador de Discord i el teu nom visible. L'identificador també queda desat amb les partides que crees i amb els seients que cedeixes.
    - El teu idioma, el fus horari, les hores de silenci, si vols missatges directes, quins consells ja has vist i si en vols veure més.
    - De cada partida: el servidor, el canal, el títol i les jugades, amb les promeses escrites als tractes. Les jugades esmenten seients, no persones.
    - A cada servidor: els teus resultats i punts, que poden veure els membres, i les sales on et conviden. A cada partida, i només per a tu: les teves notes i quant trigues a respondre.
    No llegeixo els teus missatges i només faig servir tot això per portar les teves partides. Les dades i les còpies de seguretat les té qui administra el bot. Les partides d'un servidor s'esborren { $days } dies després que me'n treguin.
privacy-what-stays = Encara que esborris les teves dades, es conserven les promeses que vas escriure als tractes, el títol de la partida i les jugades del teu seient, i també els missatges i les imatges que ja he publicat, on pot sortir el teu nom.
privacy-games =
    { $count ->
        [0] No constes en cap partida desada.
        [one] Constes en una partida desada.
       *[other] Constes en { $count } partides desades.
    }
button-forget = Esborra les meves dades
button-forget-sure = Sí, esborra-les
confirm-forget = Vols esborrar les teves dades? Deixaràs per sempre totes les teves partides, i una IA t'hi substituirà. Les partides on no quedi ningú més s'esborraran. També s'esborraran els teus resultats, punts i notes. No es pot desfer.
forget-cancelled = No s'ha esborrat res.
forgotten = Les teves dades s'han esborrat. Desapareixeran de les còpies diàries a mesura que es renovin. Els missatges ja publicats continuen a Discord.
